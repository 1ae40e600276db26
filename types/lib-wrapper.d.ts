/** The part of the libWrapper module that Sunder uses, in a world that has it. */
declare namespace LibWrapper {
  /** A `WRAPPER` always calls `next`. A `MIXED` may not, and so runs after every `WRAPPER`. */
  type Type = "WRAPPER" | "MIXED";
  type Wrapper = (this: never, next: (...args: unknown[]) => unknown, ...args: unknown[]) => unknown;
}

declare const libWrapper: {
  register(module: string, target: string, wrapper: LibWrapper.Wrapper, type: LibWrapper.Type): number;
};
