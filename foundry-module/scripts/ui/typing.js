/** Keeps the focus, and what has been typed, when a card is drawn anew under the user's hands. */

import { messageElements } from "../foundry/chat-log.js";
import { guarded } from "../report.js";

const FIELDS = ".sunder-card :is(input, select, .sunder-tick)";

/**
 * A field's place and its action's number change as others come and go, and its label does not.
 * @param {Element} message
 * @param {HTMLElement} field
 */
function namesakes(message, field) {
  const labelOf = (/** @type {Element} */ one) => one.getAttribute("title") ?? one.textContent;
  return [...message.querySelectorAll(FIELDS)].filter(
    (one) => one.localName === field.localName && labelOf(one) === labelOf(field),
  );
}

/**
 * @param {HTMLInputElement} old
 * @param {HTMLInputElement} box
 */
function carryText(old, box) {
  const typed = old.value !== old.defaultValue;
  if (typed) box.value = old.value;
  if (box.value === old.value) box.setSelectionRange(old.selectionStart, old.selectionEnd);
  else box.select();
  if (!typed) return;
  // A browser reports no change in text that a script has put there.
  box.addEventListener("keydown", ({ key }) => key === "Enter" && box.blur());
  box.addEventListener(
    "blur",
    () => box.value !== box.defaultValue && box.dispatchEvent(new Event("change")),
  );
}

/**
 * Call this as a message is rendered anew, while its old element is still on the page.
 * @param {string | null} id
 * @param {HTMLElement} html The new element.
 */
export function keepTyping(id, html) {
  const focused = document.activeElement;
  const old = messageElements(id).find((message) => message.contains(focused));
  if (!old?.parentElement || !(focused instanceof HTMLElement) || !focused.matches(FIELDS)) return;
  const follow = () => {
    if (old.isConnected && old.contains(document.activeElement)) return;
    observer.disconnect();
    const field = namesakes(html, focused)[namesakes(old, focused).indexOf(focused)];
    if (old.isConnected || !html.isConnected || !(field instanceof HTMLElement)) return;
    field.focus({ preventScroll: true });
    if (focused instanceof HTMLInputElement && field instanceof HTMLInputElement) carryText(focused, field);
  };
  // An observer is called before the next key can arrive, which would otherwise be taken for a hotkey.
  const observer = new MutationObserver(guarded(follow));
  observer.observe(old.parentElement, { childList: true });
}
