/** The window where the GM pastes the server's token. */

import { pairWith } from "../commands/pair.js";
import { t } from "../report.js";
import { DEFAULT_URL, pairing } from "../settings.js";
import { element } from "./element.js";
import { controlOf, field, footer, Form } from "./form.js";

export class PairingForm extends Form {
  /** @override */
  static DEFAULT_OPTIONS = {
    ...Form.DEFAULT_OPTIONS,
    id: "sunder-pairing",
    window: { ...Form.DEFAULT_OPTIONS.window, title: "SUNDER.pairing.title", icon: "fa-solid fa-link" },
    position: { width: 520 },
    form: { handler: save, closeOnSubmit: true },
  };

  /** @override */
  async _renderHTML() {
    const { url, token } = pairing();
    const tokenBox = element("input", {
      type: "password",
      name: "token",
      // Browsers ignore "off" on a password, and would fill in or replace the one saved for Foundry.
      autocomplete: "one-time-code",
      autofocus: true,
    });
    tokenBox.value = token;
    const urlBox = element("input", { type: "text", name: "url", value: url, placeholder: DEFAULT_URL });
    return [
      element("p", {}, t("pairing.intro")),
      field(t("pairing.token.name"), t("pairing.token.hint"), tokenBox),
      field(t("pairing.url.name"), t("pairing.url.hint"), urlBox),
      footer(t("pairing.save")),
    ];
  }
}

/**
 * @param {Event} _event
 * @param {HTMLFormElement} form
 */
async function save(_event, form) {
  await pairWith({ token: controlOf(form, "token").value, url: controlOf(form, "url").value });
}
