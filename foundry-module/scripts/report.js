/** Telling the user things, and keeping our failures out of other people's code. */

/**
 * @param {string} key Under `SUNDER.` in the language file.
 * @param {Record<string, string | number>} [data]
 */
export function t(key, data = {}) {
  const strings = Object.entries(data).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`SUNDER.${key}`, Object.fromEntries(strings));
}

/**
 * @param {"info" | "warn" | "error"} level
 * @param {string} text Plain text. Foundry shows a notification as HTML.
 */
export function notify(level, text) {
  ui.notifications?.[level](foundry.utils.escapeHTML(text));
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function report(error) {
  console.error("Sunder |", error);
  notify("error", t("failed", { reason: reasonOf(error) }));
}

/**
 * Makes a function report its failure, now or later, and give `undefined` rather than throw.
 * @template {unknown[]} Args
 * @template Result
 * @param {(...args: Args) => Result} work
 * @returns {(...args: Args) => Result | undefined}
 */
export function guarded(work) {
  return (...args) => {
    try {
      const result = work(...args);
      return result instanceof Promise ? /** @type {Result} */ (result.catch(report)) : result;
    } catch (error) {
      report(error);
      return undefined;
    }
  };
}
