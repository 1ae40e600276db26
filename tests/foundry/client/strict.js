// Foundry only warns about old names. Here a module that uses one fails the test; a game system is let off.

/** Whether the nearest caller outside the stand-in is a module's code. libWrapper is let off too. */
export function calledByModule() {
  const frames = new Error().stack.split("\n");
  const caller = frames.find((frame) => /\/(modules|systems)\//.test(frame)) ?? "";
  return /\/modules\/(?!lib-wrapper\/)/.test(caller);
}

export function deprecate(target, values) {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(target, name, {
      configurable: true,
      get() {
        if (calledByModule()) console.error(`${name} is deprecated in Foundry ${game.version}`);
        return value;
      },
    });
  }
}

export const isV14 = () => game.release.generation >= 14;
