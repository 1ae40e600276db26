// Combat. The hooks before a turn changes fire on the initiator alone; `combatTurnChange` fires everywhere.

import { Document, LEVELS } from "./document.js";
import { Hooks } from "./hooks.js";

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

export class Combat extends Document {
  static documentName = "Combat";
  static embedded = { combatants: "Combatant" };
  static fields = { scene: null, active: false, round: 0, turn: null };

  prepareDerivedData() {
    this.scene = game.scenes.get(this._source.scene) ?? null;
    this.turns = this.combatants.contents.sort((a, b) => b.initiative - a.initiative);
    this.previous = this.current ?? { round: null, turn: null, tokenId: null, combatantId: null };
    const { round, turn, combatant } = this;
    this.current = { round, turn, tokenId: combatant?.tokenId ?? null, combatantId: combatant?.id ?? null };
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

  _onUpdate(changed) {
    if ("turn" in changed || "round" in changed)
      Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}
