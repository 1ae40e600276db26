/** Makes one use of a control count once. */

import { guarded } from "../report.js";

/** Whether the last single click was on a control of ours. */
let clickedOurs = false;

/**
 * Does the work on a click or a change, with the control off meanwhile.
 * @param {HTMLElement} control
 * @param {"click" | "change"} type
 * @param {(event: Event) => unknown} work
 */
export function onUse(control, type, work) {
  control.addEventListener(type, async (event) => {
    event.preventDefault();
    event.stopPropagation();
    const clicks = event instanceof MouseEvent ? event.detail : undefined;
    // Foundry ignores its hotkeys, such as T to target, while a control has the focus. A key's click keeps it.
    if (clicks !== 0) control.blur();
    if (clicks) clickedOurs = true;
    if (control.ariaBusy === "true" || Number(clicks) > 1) return;
    control.ariaBusy = "true";
    await guarded(work)(event);
    control.ariaBusy = null;
  });
}

/** By the second half of a double click, anything may lie under the pointer: Undo, a list, a roll of Game Aid's. */
export function swallowSecondClicks() {
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "click", "dblclick"])) {
    const swallow = (/** @type {MouseEvent} */ event) => {
      if (type === "mousedown" && event.detail < 2) clickedOurs = false;
      if (!clickedOurs || event.detail < 2) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    window.addEventListener(type, swallow, { capture: true });
  }
}
