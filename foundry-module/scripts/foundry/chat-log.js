/** Finding and scrolling to messages. One may be shown in the sidebar, in a popout and over the board at once. */

const SCROLLER = ".chat-scroll";
/** Scroll positions are fractional when the page is zoomed. */
const SLACK_PX = 4;

/**
 * @param {string | null | undefined} id
 * @param {ParentNode} [root]
 */
export function messageElements(id, root = document) {
  return id ? [...root.querySelectorAll(`.message[data-message-id="${CSS.escape(id)}"]`)] : [];
}

/**
 * Opens the chat at the first of these messages that this user can read, and flashes it.
 * @param {(string | null | undefined)[]} ids
 */
export function showMessage(...ids) {
  ui.sidebar?.expand();
  ui.chat?.activate();
  const id = ids.find((candidate) => game.messages.get(candidate ?? "")?.isContentVisible);
  for (const html of messageElements(id)) {
    const log = html.closest(SCROLLER);
    // `scrollIntoView` would also drag the page sideways while the sidebar is sliding open.
    if (log) log.scrollTop += middleOf(html) - middleOf(log);
    html.classList.add("sunder-flash");
    html.addEventListener("animationend", () => html.classList.remove("sunder-flash"), { once: true });
  }
}

/** @param {Element} html */
function middleOf(html) {
  const { top, height } = html.getBoundingClientRect();
  return top + height / 2;
}

/**
 * Foundry follows new messages, but not one that grows.
 * @param {() => void} change
 */
export function keepingBottom(change) {
  const logs = [...document.querySelectorAll(SCROLLER)];
  const following = logs.filter((log) => log.scrollHeight - log.scrollTop - log.clientHeight <= SLACK_PX);
  change();
  for (const log of following) log.scrollTop = log.scrollHeight;
}

/**
 * Call this as a message is rendered anew. If the pointer is on it, the log is scrolled to keep one part still.
 * @param {string | null} id
 * @param {string} selector
 */
export function holdStill(id, selector) {
  const pointed = messageElements(id).find((html) => html.matches(":hover"));
  const log = pointed?.closest(SCROLLER);
  const top = pointed?.querySelector(selector)?.getBoundingClientRect().top;
  if (!log || top === undefined) return;
  requestAnimationFrame(() => {
    const part = messageElements(id, log).at(0)?.querySelector(selector);
    if (part) log.scrollTop += part.getBoundingClientRect().top - top;
  });
}
