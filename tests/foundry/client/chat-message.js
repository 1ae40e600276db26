// Chat messages. Every page holds every message, whispers included; each page decides what to display.

import { Actor } from "./actor.js";
import { Roll } from "./dice.js";
import { Document, LEVELS } from "./document.js";
import { Hooks } from "./hooks.js";
import { enrichHTML, sanitize } from "./html.js";
import { calledByModule, isV14 } from "./strict.js";
import { element, escapeHTML } from "./utils.js";

const idOf = (user) => user?._id ?? user;

function applyMode(data, mode) {
  const kind = mode.replace(/roll$/, "");
  if (["gm", "blind"].includes(kind) && !data.whisper?.length) {
    data.whisper = ChatMessage.getWhisperRecipients("GM").map(idOf);
  } else if (kind === "self") data.whisper = [game.user.id];
  else if (kind === "public") data.whisper = [];
  data.blind = kind === "blind";
  return data;
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static fields = {
    ...{
      type: "base",
      style: 0,
      author: null,
      timestamp: null,
      content: "",
      flavor: "",
      sound: null,
      system: {},
    },
    speaker: { scene: null, actor: null, token: null, alias: null },
    ...{ whisper: [], blind: false, rolls: [] },
  };

  static clean(data) {
    const source = super.clean(data);
    source.author ??= game.userId;
    source.timestamp ??= Date.now();
    source._stats.createdTime ??= source.timestamp;
    source.whisper = (source.whisper ?? []).map(idOf);
    source.rolls = source.rolls.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
    return source;
  }

  static validate(source) {
    super.validate(source);
    if (!source.whisper.every((id) => /^[a-zA-Z0-9]{16}$/.test(id)))
      throw new Error("whisper: must hold user ids");
  }

  static forStorage(data) {
    for (const key of ["content", "flavor"]) if (data[key]) data[key] = sanitize(data[key]);
    return data;
  }

  static applyRollMode(data, mode) {
    if (isV14() && calledByModule()) console.error("applyRollMode is deprecated in v14");
    return applyMode(data, mode);
  }

  static get applyMode() {
    return isV14() ? applyMode : undefined;
  }

  static getWhisperRecipients(name) {
    if (/^[gd]m$/i.test(name)) return game.users.filter((user) => user.isGM);
    return game.users.filter((user) => user.name === name);
  }

  /** Given only a base actor, Foundry guesses: the first of its tokens on the canvas. */
  static getSpeaker({ actor, token, alias } = {}) {
    if (!(actor instanceof Actor)) actor = null;
    token ??= actor ? (actor.token ?? actor.getActiveTokens()[0]) : canvas.tokens?.controlled[0];
    token = token?.document ?? token;
    return {
      scene: token?.parent.id ?? canvas.scene?.id ?? null,
      token: token?.id ?? null,
      actor: (token?.actor ?? actor)?.id ?? null,
      alias: alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  prepareBaseData() {
    this.author = game.users.get(this._source.author) ?? null;
    this.rolls = this._source.rolls.map((text) => Roll.fromData(JSON.parse(text)));
  }

  getUserLevel(user) {
    return user === this.author ? LEVELS.OWNER : LEVELS.NONE;
  }

  get alias() {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get speakerActor() {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. Being a GM shows no one else's whispers. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  async _preCreate(_data, options) {
    if (isV14() && options.rollMode) console.error("The rollMode option is deprecated in v14");
    const mode = isV14() ? options.messageMode : options.rollMode;
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  async renderHTML() {
    const shown = this.isContentVisible;
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const classes = [this.whisper.length && "whisper", this.blind && "blind"].filter(Boolean).join(" ");
    const flavor = shown ? this.flavor : `${escapeHTML(this.author.name)} privately rolled some dice`;
    const html = element(`
      <li class="chat-message message flexcol ${classes}" data-message-id="${this.id}">
        <header class="message-header flexrow">
          <h4 class="message-sender">${escapeHTML(shown ? this.alias : this.author.name)}</h4>
          <span class="message-metadata"><time class="message-timestamp">Now</time></span>
          ${recipients && shown ? `<span class="whisper-to">To: ${escapeHTML(recipients)}</span>` : ""}
          ${flavor && `<span class="flavor-text">${flavor}</span>`}
        </header>
        <div class="message-content">${shown ? await enrichHTML(this.content) : "???"}</div>
      </li>`);
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this._source });
    Hooks.callAll("renderChatMessage", this, $(html), { message: this._source });
    return html;
  }

  _onCreate() {
    ui.chat.postOne(this);
  }

  _onUpdate() {
    ui.chat.updateMessage(this);
  }

  _onDelete() {
    ui.chat.deleteMessage(this.id);
  }
}
