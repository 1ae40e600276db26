// The three sheets of 1.0, with the same anchors as the real ones. A row is known by a UUID, and a roll by its text alone.

import { labelOf, quoted } from "../links.js";
import { dropItem } from "./dropping.js";

const { escapeHTML } = foundry.utils;

const roll = (otf, text) =>
  `<span data-action="rollOtf" data-value="${escapeHTML(otf)}">${escapeHTML(text)}</span>`;

/** What is in a folded container is not drawn. */
const drawn = (items) => items.flatMap((item) => [item, ...(item.system.open ? drawn(item.contents) : [])]);

function rollsOf(attack, first = attack.level) {
  const label = quoted(labelOf(attack._displayName, attack.mode));
  return [
    roll(`${attack.type === "meleeAttack" ? "M" : "R"}:${label}`, first),
    attack.parry?.canParry ? roll(`P:${label}`, attack.parryText) : "",
    attack.block?.canBlock ? roll(`B:${label}`, attack.blockText) : "",
    roll(`D:${label}`, [...attack.damage].join(", ")),
  ];
}

class GurpsBaseActorSheet extends foundry.applications.sheets.ActorSheet {
  static DEFAULT_OPTIONS = {
    classes: ["gurps", "actor"],
    position: { width: 640 },
    actions: {
      /** The event is passed on, but no key makes the roll blind. */
      rollOtf(event, { dataset }) {
        GURPS.performAction(GURPS.parselink(dataset.value).action, this.actor, event);
      },
    },
  };

  async _renderHTML() {
    const { HP, currentdodge, meleeV2, rangedV2, equipmentV2 } = this.actor.system;
    const attacks = [...meleeV2, ...rangedV2].map((attack) => this._attackRow(attack));
    const gear = (list) => drawn(equipmentV2[list]).map((item) => this._gearRow(item));
    const tables = ["carried", "other"].map((list) => this._table(gear(list), `${list}Equipment`));
    const top = `HP ${HP.value}/${HP.max}, Dodge ${roll("Dodge", currentdodge)}`;
    return this._body(top, this._table(attacks, "attacks"), tables.join(""));
  }

  _replaceHTML(html, content) {
    content.innerHTML = html;
    for (const handle of content.querySelectorAll("[draggable]")) {
      const data = JSON.stringify({ type: "Item", uuid: handle.dataset.uuid });
      handle.addEventListener("dragstart", ({ dataTransfer }) => dataTransfer.setData("text/plain", data));
    }
  }

  _body(top, attacks, gear) {
    return `${top}<h3>Weapons</h3>${attacks}<h3>Equipment</h3>${gear}`;
  }

  async _onDrop(event) {
    const { type, uuid, payload } = foundry.applications.ux.TextEditor.getDragEventData(event);
    if (type === "damageItem") this.actor.handleDamageDrop(payload);
    else await this._onDropItem(event, await fromUuid(uuid));
  }
}

const isCarried = ({ target }) => target.closest("[data-table-id]")?.dataset.tableId === "carriedEquipment";

export class GurpsActorGcsSheet extends GurpsBaseActorSheet {
  _table(rows, id) {
    return `<table data-table-id="${id}">${rows.join("")}</table>`;
  }

  _nameLine(name) {
    return `<div class="gcs-item-name-line"><span class="gcs-item-name-text">${escapeHTML(name)}</span></div>`;
  }

  _attackRow(attack) {
    const cells = [escapeHTML(attack.mode), ...rollsOf(attack)].map((cell) => `<td>${cell}</td>`);
    return `<tr class="gcs-action-row" data-uuid="${attack.uuid}">
      <td class="gcs-item-name-cell">${this._nameLine(attack._displayName)}</td>${cells.join("")}</tr>`;
  }

  _gearRow({ id, uuid, name }) {
    const anchors = `data-item-id="${id}" data-uuid="${uuid}"`;
    return `<tr class="gcs-item-row" ${anchors}><td class="gcs-item-name-cell">
      <div class="gcs-drag-handle" ${anchors} draggable="true"></div>${this._nameLine(name)}</td></tr>`;
  }

  // As in the real one, this sheet and the modern one each have their own, and their base has none.
  _onDropItem(event, item) {
    return dropItem(this.actor, item, isCarried(event));
  }
}

const rowActions = ({ uuid }) => `<span class="ms-row-actions"><i data-uuid="${uuid}"></i></span>`;

export class GurpsActorModernSheet extends GurpsBaseActorSheet {
  tabGroups = { primary: "combat" };

  _body(top, combat, equipment) {
    const tabs = Object.entries({ combat, equipment });
    const anchors = (tab) => `data-group="primary" data-tab="${tab}"`;
    const link = ([tab]) => `<a data-action="tab" ${anchors(tab)}>${tab.capitalize()}</a>`;
    const page = ([tab, html]) =>
      `<div class="tab ${tab === this.tabGroups.primary ? "active" : ""}" ${anchors(tab)}>${html}</div>`;
    return `${top}<nav>${tabs.map(link).join("")}</nav>${tabs.map(page).join("")}`;
  }

  _table(rows, id) {
    return `<div data-table-id="${id}">${rows.join("")}</div>`;
  }

  _attackRow(attack) {
    const [level, ...others] = rollsOf(attack, `${attack.level} ${attack._displayName}`);
    return `<div class="ms-attack-row"><span class="ms-attack-name">${level}</span>
      <span>${escapeHTML(attack.mode)}</span>${others.join("")}${rowActions(attack)}</div>`;
  }

  _gearRow(item) {
    return `<div class="ms-eqt-row" data-item-id="${item.id}" data-uuid="${item.uuid}" draggable="true">
      <span class="ms-col-name">${escapeHTML(item.name)}</span>${rowActions(item)}</div>`;
  }

  _onDropItem(event, item) {
    return dropItem(this.actor, item, isCarried(event));
  }
}

export class GurpsActorNpcModernSheet extends GurpsActorModernSheet {
  _body(top, attacks, gear) {
    return top + attacks + gear;
  }
}
