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
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    await guarded(work)();
    control.ariaBusy = null;
  });
}
