/** Finding and scrolling to messages. One may be shown in the sidebar, in a popout and over the board at once. */

const SCROLLER = ".chat-scroll";
/** Scroll positions are fractional when the page is zoomed. */
const SLACK_PX = 4;

/**
 * @param {string | null | undefined} id
 * @param {ParentNode} [root]
 */
export function messageElements(id, root = document) {
  // Anyone can write the likeness of a message into the content of their own.
  const selector = `.message[data-message-id="${CSS.escape(id ?? "")}"]:not(.message-content *)`;
  return id ? [...root.querySelectorAll(selector)] : [];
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

function logsAtBottom() {
  const logs = [...document.querySelectorAll(SCROLLER)];
  return logs.filter((log) => log.scrollHeight - log.scrollTop - log.clientHeight <= SLACK_PX);
}

/**
 * Foundry follows new messages, but not one that grows.
 * @param {() => void} change
 */
export function keepingBottom(change) {
  const following = logsAtBottom();
  change();
  for (const log of following) log.scrollTop = log.scrollHeight;
}

/**
 * Call this as a message is rendered anew. If the pointer is on it, the log is scrolled to keep one part still;
 * if not, a log that was at its bottom stays there.
 * @param {string | null} id
 * @param {string} selector
 */
export function holdStill(id, selector) {
  for (const old of messageElements(id)) {
    const log = old.closest(SCROLLER);
    const top = old.matches(":hover") ? old.querySelector(selector)?.getBoundingClientRect().top : undefined;
    if (!log || (top === undefined && !logsAtBottom().includes(log))) continue;
    requestAnimationFrame(() => {
      const part = messageElements(id, log).at(0)?.querySelector(selector);
      if (top === undefined) log.scrollTop = log.scrollHeight;
      else if (part) log.scrollTop += part.getBoundingClientRect().top - top;
    });
  }
}
