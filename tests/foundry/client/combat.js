// Combat. The hooks before a turn changes fire on the initiator alone; `combatTurnChange` fires everywhere.
//
// `turn` is an index, which Foundry moves to keep it on the same combatant when another is added, removed or
// reordered. The new index rides on that write as `combatTurn`, so no `updateCombat` tells of it, and
// `combatTurnChange` fires though the turn goes on (foundryvtt/foundryvtt issues 11531, 12747 and 12990).

import { Document, LEVELS } from "./document.js";
import { Hooks } from "./hooks.js";

const inOrder = (combatants) => combatants.toSorted((a, b) => b.initiative - a.initiative);

export class Combatant extends Document {
  static documentName = "Combatant";
  static fields = {
    tokenId: null,
    sceneId: null,
    actorId: null,
    initiative: null,
    hidden: false,
    defeated: false,
  };

  /** If the combatant whose turn it is goes, the turn passes on; from the last it goes back (issue 12009). */
  static _preOperation(action, combat, data, options) {
    if (!combat.combatant) return;
    const changed = (old) => ({ ...old, ...data.find(({ _id }) => _id === old._id) });
    const before = combat.combatants.contents.map((combatant) => combatant._source);
    const after = inOrder(
      { create: [...before, ...data], update: before.map(changed) }[action] ??
        before.filter(({ _id }) => !data.includes(_id)),
    );
    const places = combat.turns.slice(combat.turn).map(({ id }) => after.findIndex(({ _id }) => _id === id));
    options.combatTurn ??= places.find((place) => place >= 0) ?? Math.max(0, after.length - 1);
  }

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get name() {
    return this.token?.name ?? "";
  }

  get combat() {
    return this.parent;
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }
}

function stateOf({ round, turn, combatant }) {
  return { round, turn, tokenId: combatant?.tokenId ?? null, combatantId: combatant?.id ?? null };
}

export class Combat extends Document {
  static documentName = "Combat";
  static embedded = { combatants: "Combatant" };
  static fields = { scene: null, active: false, round: 0, turn: null };

  prepareDerivedData() {
    this.scene = game.scenes.get(this._source.scene) ?? null;
    this.turns = inOrder(this.combatants.contents);
    this.current ??= stateOf(this);
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started() {
    return this.round > 0 && this.turns.length > 0;
  }

  get isActive() {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    return this.update(changes);
  }

  async nextTurn() {
    if (this.turn + 1 >= this.turns.length) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn + 1 });
  }

  async nextRound() {
    return this.#advance("combatRound", { round: this.round + 1, turn: 0 });
  }

  async previousTurn() {
    const [round, turn] = this.turn ? [this.round, this.turn] : [this.round - 1, this.turns.length];
    return this.#advance("combatTurn", { round, turn: turn - 1 }, -1);
  }

  async endCombat() {
    return this.delete();
  }

  #advance(hook, changes, direction = 1) {
    Hooks.callAll(hook, this, changes, { direction });
    return this.update(changes, { direction });
  }

  _onUpdate() {
    this._noteState();
  }

  /** Comes after the combatants' own hooks, which therefore see the new order with the old index. */
  _onModifyDescendants({ combatTurn = this.turn, turnEvents }) {
    this.updateSource({ turn: combatTurn });
    this._noteState(turnEvents);
  }

  _noteState(turnEvents = true) {
    [this.previous, this.current] = [this.current, stateOf(this)];
    if (turnEvents && JSON.stringify(this.previous) !== JSON.stringify(this.current))
      Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}
