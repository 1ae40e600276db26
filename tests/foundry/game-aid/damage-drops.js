// Dragging damage to tokens, and the dialog that applies it.

const { escapeHTML } = foundry.utils;

function makeDraggable(part, payload) {
  part.draggable = true;
  part.addEventListener("dragstart", ({ dataTransfer }) => {
    dataTransfer.setData("text/plain", JSON.stringify({ type: "damageItem", payload }));
  });
}

export function wireDamage(message, html) {
  const { transfer } = message.flags.gurps ?? {};
  html.find(".damage-message").each((index, part) => makeDraggable(part, transfer.payload[index]));
  html.find(".damage-all-message").each((_index, part) => makeDraggable(part, transfer.payload));
  const button = html.find("button.apply-all");
  if (!game.user.isGM) button.hide();
  button.on("click", () => canvas.tokens.get(transfer.userTarget).actor.handleDamageDrop(transfer.payload));
}

/** A drop on bare ground goes to the user's targets, after a question if there are several. */
async function victimsAt(x, y) {
  const under = canvas.tokens.placeables.filter(({ bounds }) => bounds.contains(x, y));
  const targets = [...game.user.targets];
  if (under.length || targets.length < 2) return under.length ? under : targets;
  return foundry.applications.api.DialogV2.prompt({
    content: "Which tokens?",
    ok: { callback: () => targets },
  });
}

/** As the real one does, it hangs each token in turn on the one payload, which then cannot be turned into JSON. */
export async function dropOnCanvas(_canvas, { type, payload, x, y }) {
  if (type !== "damageItem") return;
  if (!game.user.isGM) return void ui.notifications.warn("Only a GM may apply damage");
  for (const token of await victimsAt(x, y))
    await token.actor?.handleDamageDrop(Object.assign(payload, { token }));
}

/** It knows nothing of Conditional Injury, and neither does the real one. */
export class ApplyDamageDialog extends foundry.appv1.api.Application {
  constructor(actor, damageData) {
    super({ id: "apply-damage-dialog", title: "Apply Damage" });
    const entries = [damageData].flat();
    const [{ damageType, attacker }] = entries;
    const basicDamage = entries.reduce((sum, { damage }) => sum + damage, 0);
    this.actor = actor;
    this._calculator = { basicDamage, damageType, attacker, hitLocation: "Torso" };
  }

  async _renderInner() {
    return $("<div><button id='apply-publicly'>Apply directly</button></div>");
  }

  activateListeners(html) {
    html
      .find("#apply-publicly")
      .on("click", () => this.resolveInjury(false, this._calculator.basicDamage, true));
  }

  async resolveInjury(keepOpen, injury) {
    await this.actor.injure(this._calculator.damageType, injury);
    // The real one posts its card after it has returned.
    Promise.resolve().then(() => {
      ChatMessage.create({ content: `${escapeHTML(this.actor.name)} loses ${injury} HP.` });
      if (!keepOpen) this.close();
    });
  }
}
