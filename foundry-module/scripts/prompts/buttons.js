/** A prompt's buttons, the same under a message and in the list. */

import { messageElements } from "../foundry/chat-log.js";
import { t } from "../report.js";
import { perform } from "../ui/actions.js";
import { onUse } from "../ui/controls.js";
import { element } from "../ui/element.js";
import { keepRoomForOdds } from "./odds.js";

/** Lights up the roll that the answer under the pointer names, and no other. */
export function markAbout() {
  const pointed = document.querySelector("[data-sunder-about]:is(:hover, :focus-visible)");
  for (const old of document.querySelectorAll(".sunder-about")) old.classList.remove("sunder-about");
  for (const message of messageElements(pointed?.getAttribute("data-sunder-about")))
    message.classList.add("sunder-about");
}

/**
 * @param {Sunder.ShownButton} button
 * @param {Sunder.ShownPrompt} prompt
 */
function buttonFor(button, prompt) {
  const { label, primary, minutes, disabled, halt, about } = button;
  const control = element(
    "button",
    {
      type: "button",
      class: primary ? "sunder-primary" : null,
      title: halt ? t(`prompts.halt.${halt}`) : prompt.text,
      disabled,
      // It can still be clicked, since that tries the link again, and says why nothing was done.
      "aria-disabled": halt && "true",
      "data-sunder-about": about,
    },
    label,
  );
  keepRoomForOdds(control, button, prompt);
  if (minutes) control.append(" ", element("small", {}, t("prompts.readyIn", { minutes })));
  for (const type of about ? ["pointerenter", "pointerleave", "focus", "blur"] : [])
    control.addEventListener(type, markAbout);
  onUse(control, "click", (click) => perform(button, { click, prompt: prompt.id }));
  return control;
}

/** @param {Sunder.ShownPrompt} prompt */
export function buttonsFor(prompt) {
  const buttons = prompt.buttons.map((button) => buttonFor(button, prompt));
  return buttons.length ? [element("div", { class: "sunder-actions" }, ...buttons)] : [];
}
