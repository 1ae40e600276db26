/** Finds the pairing token in text, and tells whether it was meant for pairing. It changes nothing. */

/** The server makes 32 hexadecimal digits. A careless selection misses a few, and still gives the token away. */
const HEX_RUN = /[\da-f]{28,}/gi;
const MADE = /^[\da-f]{32}$/i;
/** A stored token that is shorter would turn up in ordinary talk. */
const SHORTEST_SOUGHT = 8;
const INVISIBLE = /\p{Cf}/gu;
/** Pictures are often named by a hash. */
const FILES = /\b(?:https?:\/\/|data:)(?!\S*token)\S+|[\da-f]{28,64}\.(?:png|jpe?g|web[pm]|gif|svg)\b/gi;
/** Game Aid's macros put several commands on one line. */
const BREAKS = /\n|\\\\/;
const LABEL = /pairing token:\s*(?!not shown)(\S+)/i;
const LISTENING = /listening on\s+(wss?:\/\/\S+)/i;
const WRAPPING = /^["'`<“‘]+|["'`>”’]+[.,]?$/g;

/** @param {string} word */
export const isAddress = (word) => /:\/\/|:\d+$/.test(word);

/**
 * A token of the GM's own choosing has no set form, but it is unlike a word.
 * @param {string} word
 */
const couldBeToken = (word) => word.length >= 16 || (word.length >= SHORTEST_SOUGHT && /[\d_]/.test(word));

/** @param {string} text */
function hexRuns(text) {
  // A long "aaaa" is a scream, and digits alone are a figure.
  return (text.match(HEX_RUN) ?? []).filter((run) => /\D/.test(run) && new Set(run.toLowerCase()).size > 5);
}

/**
 * @param {string} text
 * @param {string} stored
 */
export function holdsStored(text, stored) {
  /** @param {string} some */
  const bare = (some) => some.replace(INVISIBLE, "").replace(/\s/g, "").toLowerCase();
  return stored.length >= SHORTEST_SOUGHT && bare(text).includes(bare(stored));
}

/**
 * Whether the text has the stored token, or one such as the server makes, even broken over two lines.
 * @param {string} text
 * @param {string} stored
 */
export function holdsToken(text, stored) {
  const joined = text.replace(INVISIBLE, "").replace(FILES, " ").replaceAll("\n", "");
  return holdsStored(text, stored) || hexRuns(joined).length > 0;
}

/**
 * Whether one letter at most was dropped, added, mistyped or swapped with the next.
 * @param {string} typed
 * @param {string} meant
 */
function isNearly(typed, meant) {
  let same = 0;
  while (same < meant.length && typed[same] === meant[same]) same += 1;
  const [a, b] = [typed.slice(same), meant.slice(same)];
  const swapped = a.slice(0, 2) === b[1] + b[0] && a.slice(2) === b.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped;
}

/**
 * The first try at `/sunder pair` in the text.
 * @param {string} text
 * @returns {{before: string, after: string, alone: boolean} | undefined} `alone` if it starts a line or a link
 *   of a chain, and so is no talk about the command.
 */
function findCommand(text) {
  const words = [...text.matchAll(/\p{L}+/gu)];
  for (const [nth, { 0: typed, index }] of words.entries()) {
    const [word, next] = [typed.toLowerCase(), words[nth + 1]];
    const before = text.slice(0, index);
    const isTwo = isNearly(word, "sunder") && next && isNearly(next[0].toLowerCase(), "pair");
    // It may be another module's command.
    const isBare = word === "pair" && /(?:^|\s)\/$/.test(before.slice(-2));
    if (!isTwo && !isBare && !isNearly(word, "sunderpair")) continue;
    const lead = before.split(BREAKS).at(-1) ?? "";
    const after = text.slice(isTwo ? next.index + next[0].length : index + typed.length);
    return { before, after: after.replace(/^:/, ""), alone: !isBare && /^[\s!`"']*[/\\]\s*$/.test(lead) };
  }
  return undefined;
}

/** @param {string} text */
function wordsOf(text) {
  const words = text.split(/\s+|\\\\/).map((word) => word.replace(WRAPPING, ""));
  return words.filter((word) => /[\p{L}\d]/u.test(word));
}

/**
 * @template Item
 * @param {Item[]} items
 */
const only = (items) => (new Set(items).size === 1 ? items[0] : undefined);

/**
 * @typedef {object} Pairing
 * @property {boolean} meant Whether it is a try at pairing. If not, it only has a token in it.
 * @property {string} [token] If only one word can be it.
 * @property {string} [url]
 * @property {string} [listening] The address in the server's greeting, which may not be how a browser reaches it.
 * @property {string[]} commands The other commands that came with it.
 */

/**
 * @param {string} typed Plain text.
 * @param {{stored: string, wanted: boolean, asked: boolean}} browser Its token; whether it lacks a good one;
 *   and whether the window that asks for one is open.
 * @returns {Pairing | undefined} Nothing if it is safe to post.
 */
export function readPairing(typed, { stored, wanted, asked }) {
  const whole = typed.replace(INVISIBLE, "");
  const parts = whole.split(BREAKS).map((part) => part.trim());
  /** @param {string} part */
  const isOther = (part) =>
    /^!?\/\p{L}+(?:\s|$)/u.test(part) &&
    !/^!?\/sunder$/i.test(part) &&
    !findCommand(part) &&
    !holdsToken(part, stored);
  const commands = parts.filter(isOther);
  const text = parts.filter((part) => !isOther(part)).join("\n");
  const made = only(hexRuns(text).filter((run) => MADE.test(run)));

  const labeled = text.match(LABEL)?.[1].replace(WRAPPING, "");
  if (labeled && couldBeToken(labeled))
    return { meant: true, token: labeled, listening: text.match(LISTENING)?.[1], commands: [] };

  const command = findCommand(text);
  if (command) {
    const [before, after] = [wordsOf(command.before), wordsOf(command.after)];
    const words = after.filter((word) => !isAddress(word));
    const isWhole = command.alone || /^sunder\s+pair\s+\S+$/i.test(text);
    const likely = only([...before, ...words].filter((word) => !isAddress(word) && couldBeToken(word)));
    const url = only(after.filter(isAddress));
    const token =
      made ?? likely ?? (isWhole ? only(words) : undefined) ?? (url && !words.length ? stored : undefined);
    if (command.alone || made) return { meant: true, token, url, commands };
    // This may be only talk about the command, which must not cost a browser its good token.
    const beside = [before.at(-1), words[0]].some((word) => word && !isAddress(word) && couldBeToken(word));
    if (isWhole || beside) return { meant: wanted, token, url, commands: [] };
  }

  const word = only(wordsOf(whole));
  if (word && !isAddress(word) && ((wanted && word === made) || (asked && couldBeToken(word))))
    return { meant: true, token: word, commands: [] };
  return holdsToken(whole, stored) ? { meant: false, commands: [] } : undefined;
}
