import { guarded } from "../report.js";

/**
 * Does the work on a click or a change, with the control off meanwhile so that a double click counts once.
 * @param {HTMLElement} control
 * @param {"click" | "change"} type
 * @param {() => unknown} work
 */
export function onUse(control, type, work) {
  control.addEventListener(type, async (event) => {
    event.preventDefault();
    event.stopPropagation();
    // Foundry ignores its hotkeys, such as T to target, while a control has the focus. A key's click keeps it.
    if (!(event instanceof MouseEvent) || event.detail > 0) control.blur();
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    await guarded(work)();
    control.ariaBusy = null;
  });
}
