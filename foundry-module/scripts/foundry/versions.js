/** Everything that we must do differently on Foundry 13 and 14. */

/**
 * The lines typed into chat, as plain text. Foundry 13 and macros give text; the chat box of 14 gives HTML.
 * @param {string} input
 */
export function chatLines(input) {
  let plain = input;
  if (input.trimStart().startsWith("<")) {
    const { body } = new DOMParser().parseFromString(input, "text/html");
    for (const element of body.querySelectorAll("br, p, div, li, pre")) element.after("\n");
    plain = body.textContent ?? "";
  }
  return plain
    .replaceAll("\u00a0", " ")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

/**
 * A line that came through Game Aid, which takes off Foundry 14's paragraphs but leaves its entities.
 * @param {string} line
 */
export function withoutEntities(line) {
  if (game.release.generation < 14) return line;
  return chatLines(`<p>${line.replaceAll("<", "&lt;")}</p>`).join(" ");
}

/**
 * The part of an update that deletes a key.
 * @param {string} parent
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function deletion(parent, key) {
  if (game.release.generation < 14) return { [`${parent}.-=${key}`]: null };
  const { operators } = /** @type {{operators: {ForcedDeletion: new () => object}}} */ (
    /** @type {unknown} */ (foundry.data)
  );
  return { [`${parent}.${key}`]: new operators.ForcedDeletion() };
}

/**
 * The update that sets each path to its value, and deletes those whose value is undefined.
 * @param {Record<string, unknown>} values
 * @returns {Record<string, unknown>}
 */
export function updateOf(values) {
  const parts = Object.entries(values).map(([path, value]) => {
    const dot = path.lastIndexOf(".");
    return value === undefined ? deletion(path.slice(0, dot), path.slice(dot + 1)) : { [path]: value };
  });
  return Object.assign({}, ...parts);
}
