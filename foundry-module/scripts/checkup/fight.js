/** The steps of the full check. Each reads its result from the world's documents, and throws if it is not there. */

import { toShow } from "../cards/stored.js";
import { messageElements } from "../foundry/chat-log.js";
import { flagsOf, positionOf } from "../foundry/documents.js";
import { missingFields } from "../game-aid/fields.js";
import { readable } from "../game-aid/rows.js";
import { seams } from "../game-aid/seams.js";
import { wrappers } from "../game-aid/wrapping.js";
import { requestedEvent } from "../link/events.js";
import { appears, Fault, Halt } from "./faults.js";
import { askServer } from "./line.js";
import { rollFor } from "./rolls.js";
import { setStage } from "./stage.js";

/** The steps in their order, each with those that must have passed before it. */
export const STEPS = /** @type {const} */ ({
  server: [],
  scene: ["server"],
  gameAid: [],
  attack: ["scene"],
  parry: ["attack"],
  wear: ["parry"],
  card: ["wear"],
  marker: ["parry"],
  damage: ["parry"],
  wound: ["damage"],
  status: ["wound"],
  move: ["wound"],
  npc: ["damage"],
  undo: ["wear", "wound", "npc"],
});

const MAUL = 'M:"Maul (Swung)"';
const HIT = [3, 3, 3];
/** The parry, the blow to the knight, and her kick. */
const EXCHANGES = 3;

/** @param {TokenDocument.Implementation} token */
const hpOf = ({ actor }) => Number(actor && readable(actor, "system.HP.value"));

/** @param {Checkup.Stage} stage */
function stateOf({ scene, knight, ogre }) {
  return {
    "the linked token's HP": hpOf(knight),
    "the unlinked token's HP": hpOf(ogre),
    "the wear": flagsOf(knight.actor).wear?.length ?? 0,
    "the statuses": [knight, ogre].map(({ actor }) => [...(actor?.statuses ?? [])].sort()).join(),
    "the token's place": Object.values(positionOf(knight)).join(),
    "the marker": scene.drawings.size,
  };
}

export class Fight {
  #line;
  /** @type {Record<string, Record<string, unknown>>} */
  #fighters = {};
  /** @type {Checkup.Stage | undefined} */
  #madeStage;
  /** @type {Record<string, unknown>} */
  #atFirst = {};
  /** @type {Protocol.Write[]} Those of the server's last reply. */
  #writes = [];
  /** @type {Protocol.Failure[]} */
  #failures = [];

  /** @param {import("./line.js").Line} line */
  constructor(line) {
    this.#line = line;
  }

  get #stage() {
    if (!this.#madeStage?.scene.isView)
      throw new Halt("The check's scene was left before the check was over.");
    return this.#madeStage;
  }

  async server() {
    this.#fighters = (await askServer(this.#line)).fighters;
  }

  async scene() {
    this.#madeStage = await setStage(this.#fighters);
    this.#atFirst = stateOf(this.#madeStage);
  }

  /** It follows the scene, so that there are characters to look at. */
  gameAid() {
    const lacking = [
      ...seams().flatMap(({ name, found }) => (found ? [] : name)),
      ...missingFields(this.#line.welcome).keys(),
    ];
    if (lacking.length) throw new Fault(`Sunder needs what is not there: ${lacking.join(", ")}.`);
    const locked = wrappers().flatMap(({ name, means }) => (means === "none" ? name : []));
    if (locked.length) throw new Fault(`Another module has locked ${locked.join(", ")}.`);
  }

  async attack() {
    await this.#roll("ogre", MAUL, HIT);
  }

  async parry() {
    await this.#roll("knight", 'P:"Broadsword (Swung)"', [3, 3, 4]);
    this.#ruled("actor", "wear");
  }

  wear() {
    const write = this.#written("actor", "wear");
    const stored = flagsOf(this.#stage.knight.actor).wear;
    if (!stored?.length || JSON.stringify(stored) !== JSON.stringify(write.flags?.wear))
      throw new Fault("The sword's wear is not on the actor as Sunder wrote it.");
  }

  async card() {
    const { card } = this.#written("card", "card");
    const html = await appears(() => messageElements(card).at(0), "The card is not in the chat log.");
    if (!html.classList.contains("sunder-message") || !html.querySelector(".sunder-card"))
      throw new Fault("The card is in the chat log, but not drawn as Sunder's.");
    const stored = flagsOf(game.messages.get(card)).card;
    const { actions } = stored ? toShow(stored) : { actions: [] };
    const undo = actions.findIndex(({ command }) => command?.startsWith("undo"));
    if (!html.querySelector(`button[data-sunder-action="${undo}"]`))
      throw new Fault("The card has lost its buttons.");
  }

  async marker() {
    const { marker } = this.#written("mark", "dropped sword");
    await appears(() => this.#stage.scene.drawings.get(marker)?.object, "The marker is not on the canvas.");
    await appears(() => document.querySelector(".sunder-pickup"), "The marker has no button to pick it up.");
  }

  async damage() {
    await this.#roll("ogre", MAUL, HIT);
    await this.#roll("knight", "Dodge", [5, 5, 5]);
    await this.#roll("ogre", 'D:"Maul (Swung)"', [1, 2, 2]);
    if (!this.#ruled("card", "hit").actions?.some(({ command }) => command?.startsWith("apply")))
      throw this.#notRuled("hit");
  }

  async wound() {
    await this.#applyTo(this.#stage.knight);
  }

  status() {
    const { id, statuses = {} } = this.#ruled("actor", "fall");
    if (!statuses.prone) throw this.#notRuled("fall");
    this.#mustBeMade(`${id}/statuses`);
    if (!this.#stage.knight.actor?.statuses.has("prone")) throw new Fault("The fighter is not prone.");
  }

  async move() {
    const { knight, scene } = this.#stage;
    const start = positionOf(knight);
    await this.#command("move");
    const { yards } = this.#written("move", "knockback");
    const [end, wanted] = [positionOf(knight), start.x + yards * scene.grid.size];
    if (end.x !== wanted || end.y !== start.y)
      throw new Fault(`The token is at (${end.x}, ${end.y}), not at (${wanted}, ${start.y}).`);
  }

  async npc() {
    const { ogre } = this.#stage;
    const base = { actor: ogre.baseActor };
    const before = hpOf(/** @type {TokenDocument.Implementation} */ (base));
    await this.#roll("knight", 'M:"Natural Attacks (Kick)"', HIT);
    await this.#roll("knight", 'D:"Natural Attacks (Kick)"', [5]);
    await this.#applyTo(ogre);
    if (hpOf(/** @type {TokenDocument.Implementation} */ (base)) !== before)
      throw new Fault("The wound went to the actor that all of his tokens share.");
  }

  async undo() {
    for (let undone = 0; undone < EXCHANGES; undone++) {
      await this.#command("undo");
      for (const { id } of this.#failures) this.#mustBeMade(id);
    }
    const now = Object.entries(stateOf(this.#stage));
    const stuck = now.flatMap(([what, value]) => (value === this.#atFirst[what] ? [] : what));
    if (stuck.length) throw new Fault(`Undo did not put back ${stuck.join(", ")}.`);
  }

  /** @param {TokenDocument.Implementation} victim */
  async #applyTo(victim) {
    const before = hpOf(victim);
    await this.#command("apply");
    // One Game Aid stores the HP that are left, and the other those that are lost.
    const injury = Math.abs(this.#written("actor", "injury").deltas?.[0]?.by ?? 0);
    if (!injury) throw this.#notRuled("injury");
    if (hpOf(victim) !== before - injury)
      throw new Fault(`HP went from ${before} to ${hpOf(victim)}, not to ${before - injury}.`);
  }

  /**
   * @param {"knight" | "ogre"} who
   * @param {string} otf
   * @param {number[]} faces
   */
  async #roll(who, otf, faces) {
    const stage = this.#stage;
    await this.#play(await rollFor(stage[who], stage[who === "ogre" ? "knight" : "ogre"], otf, faces));
  }

  /** @param {string} text */
  async #command(text) {
    const request = { text, selected: [], targets: [], scene: this.#stage.scene.id ?? "", bucket: [] };
    const event = requestedEvent({ type: "command", ...request }, game.user, "");
    await this.#play(/** @type {Sunder.Draft<Protocol.CommandEvent>} */ (event));
  }

  /** @param {Sunder.Draft<Protocol.RollEvent | Protocol.CommandEvent>} event */
  async #play(event) {
    const { knight, ogre } = this.#stage;
    const { writes, failures } = await askServer(this.#line, event, [knight.uuid, ogre.uuid]);
    [this.#writes, this.#failures] = [writes, failures];
  }

  /**
   * The write of that type in the server's last reply.
   * @template {Protocol.Write["type"]} Type
   * @param {Type} type
   * @param {string} what What it stands for.
   */
  #ruled(type, what) {
    const write = this.#writes.find((one) => one.type === type);
    if (!write) throw this.#notRuled(what);
    return /** @type {Extract<Protocol.Write, {type: Type}>} */ (write);
  }

  /**
   * The same, if Foundry has taken it.
   * @template {Protocol.Write["type"]} Type
   * @param {Type} type
   * @param {string} what
   */
  #written(type, what) {
    const write = this.#ruled(type, what);
    this.#mustBeMade(write.id);
    return write;
  }

  /** @param {string} write Its id. */
  #mustBeMade(write) {
    const failure = this.#failures.find(({ id }) => id === write);
    if (failure) throw new Fault("Foundry did not take the write.", failure.reason);
  }

  /** @param {string} what */
  #notRuled(what) {
    const card = this.#writes.find((write) => write.type === "card");
    const { body } = new DOMParser().parseFromString(card?.gm_html ?? card?.html ?? "", "text/html");
    return new Fault(`Sunder's server ruled no ${what}.`, body.textContent ?? "");
  }
}
