// One sheet for each of Game Aid's ways to draw a row, with the same anchors as the real ones.

import { performAction } from "../actions.js";
import { dragData } from "./equipment.js";
import { labelOf, parselink, quoted, withoutBrackets } from "../links.js";

const { escapeHTML } = foundry.utils;

/** Each row with its path. What is in a folded container is not drawn. */
function rows(list, path) {
  return Object.entries(list ?? {}).flatMap(([key, row]) => [
    [`${path}.${key}`, row],
    ...rows(row.contains, `${path}.${key}.contains`),
  ]);
}

function roll(otf, text, attributes = "") {
  if (text === undefined || text === "") return "<span></span>";
  return `<span class="rollable" data-otf="${escapeHTML(otf)}" ${attributes}>${escapeHTML(text)}</span>`;
}

export class GurpsActorSheet extends foundry.appv1.sheets.ActorSheet {
  static get defaultOptions() {
    return { ...super.defaultOptions, classes: ["gurps", "sheet", "actor"], width: 640 };
  }

  getData() {
    GURPS.SetLastActor(this.actor);
    return super.getData();
  }

  async close(options) {
    await super.close(options);
    GURPS.ClearLastActor(this.actor);
  }

  async _renderInner() {
    const { HP, currentdodge, melee, ranged, equipment } = this.actor.system;
    const attacks = [
      ...rows(melee, "system.melee").map(([path, row]) => this._attackRow(path, row, "M")),
      ...rows(ranged, "system.ranged").map(([path, row]) => this._attackRow(path, row, "R")),
    ];
    const gear = ["carried", "other"].flatMap((list) => rows(equipment[list], `system.equipment.${list}`));
    const top = `HP ${HP.value}/${HP.max}, Dodge ${roll("Dodge", currentdodge)}`;
    return $(
      `<form>${this._body(top, attacks.join(""), gear.map((row) => this._gearRow(...row)).join(""))}</form>`,
    );
  }

  _body(top, attacks, gear) {
    return `${top}<h3>Weapons</h3>${attacks}<h3>Equipment</h3>${gear}`;
  }

  _attackRow(path, row, letter) {
    const label = quoted(labelOf(row.name, row.mode));
    return `<div class="row">
      <div class="${letter === "M" ? "melee" : "ranged"}draggable" data-key="${path}">
        <div class="gga-desc-text"><div>${escapeHTML(row.name)}</div></div></div>
      <span>${escapeHTML(row.mode ?? "")}</span>${roll(`${letter}:${label}`, row.level, `data-key="${path}"`)}
      ${roll(`P:${label}`, row.parry)}${roll(`B:${label}`, row.block)}${roll(`D:${label}`, row.damage, "data-damage")}</div>`;
  }

  _gearRow(path, { name }) {
    return `<div class="eqtdraggable" data-key="${path}"><div class="gga-desc-text"><div>${escapeHTML(name)}</div></div></div>`;
  }

  async _onDrop(event) {
    await this.actor.handleEquipmentDrop(JSON.parse(event.dataTransfer.getData("text/plain")));
  }

  activateListeners(html) {
    html.find(".eqtdraggable").on("dragstart", ({ currentTarget, originalEvent: { dataTransfer } }) => {
      dataTransfer.setData("text/plain", JSON.stringify(dragData(this.actor, currentTarget.dataset.key)));
    });
    html.find(".rollable").on("click", (event) => {
      const { otf, key, damage } = event.currentTarget.dataset;
      // A damage cell rolls its own text, so the weapon is never named.
      if (damage !== undefined)
        return performAction(parselink(event.currentTarget.textContent).action, this.actor, event);
      GURPS.SetLastActor(this.actor);
      // Only a keyed cell passes its event on, so Ctrl makes an attack blind, and not a defense.
      if (!key) return GURPS.executeOTF(withoutBrackets(otf));
      const action = {
        ...parselink(otf).action,
        blindroll: event.ctrlKey,
        itemPath: `@${key}`,
      };
      return performAction(action, this.actor, event);
    });
  }
}

export class GurpsActorModernSheet extends GurpsActorSheet {
  static get defaultOptions() {
    const tabs = [{ navSelector: ".ms-tabs", contentSelector: ".ms-body", initial: "combat" }];
    return { ...super.defaultOptions, classes: ["gurps", "sheet", "actor", "modern-sheet"], tabs };
  }

  _body(top, attacks, gear) {
    return `${top}
      <nav class="ms-tabs"><a data-tab="combat">Combat</a><a data-tab="equipment">Equipment</a></nav>
      <div class="ms-body"><div class="tab" data-tab="combat">${attacks}</div>
      <div class="tab" data-tab="equipment">${gear}</div></div>`;
  }

  _attackRow(path, row, letter) {
    const label = quoted(labelOf(row.name, row.mode));
    return `<div class="ms-attack-row"><span class="ms-attack-name">${roll(`${letter}:${label}`, row.name)}</span>
      <span>${escapeHTML(row.mode ?? "")}</span>${roll(`D:${label}`, row.damage)}${roll(`P:${label}`, row.parry)}
      ${roll(`B:${label}`, row.block)}<span class="ms-row-actions"><a data-key="${path}"></a></span></div>`;
  }

  _gearRow(path, { name }) {
    return `<div class="ms-eqt-row" data-key="${path}"><span class="ms-eqt-name">
      <span class="ms-eqt-name-line"><span class="name">${escapeHTML(name)}</span></span></span></div>`;
  }
}

export class GurpsActorNpcModernSheet extends GurpsActorModernSheet {
  _body(top, ...lists) {
    return super._body(`${top}, Parry ${roll("Parry", this.actor.system.equippedparry)}`, ...lists);
  }
}

export class GurpsActorEditorSheet extends GurpsActorSheet {
  _attackRow(path, row) {
    return this._gearRow(path, row);
  }

  _gearRow(path, { name }) {
    return `<div class="itemmenu" data-key="${path}"></div>
      <div class="desc" data-key="${path}"><input name="${path}.name" value="${escapeHTML(name)}">
      <div class="list_note"><input name="${path}.notes"></div></div>`;
  }
}

export class GurpsActorSimplifiedSheet extends GurpsActorSheet {
  _body(top, attacks, gear) {
    return `${top}<div class="simple_Attacks">${attacks}</div><div class="simple_Eqt">${gear}</div>`;
  }

  /** Only the outermost attacks are drawn, and without their keys. */
  _attackRow(path, { name }) {
    const [, list, , nested] = path.split(".");
    return nested
      ? ""
      : `<div data-path="system.${list}">${escapeHTML(name)}<div class="list_note"></div></div>`;
  }

  _gearRow(path, { name }) {
    return `<div class="eqtdraggable" data-key="${path}">${escapeHTML(name)}</div>
      <div class="list_note eqtdraggable" data-key="${path}"></div>`;
  }
}
