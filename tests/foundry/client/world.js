// This page's copy of the world: its collections, its users, and the changes that arrive from the hub.

import { Document, classOf, findDocument, fromUuidSync, worldCollection } from "./document.js";
import { Hooks } from "./hooks.js";
import { Collection } from "./utils.js";
import { onMessage, send } from "./wire.js";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export class User extends Document {
  static documentName = "User";
  static fields = { name: "", role: 1, color: "#888888", avatar: "icons/svg/mystery-man.svg", hotbar: {} };

  active = false;
  viewedScene = null;
  character = null;
  /** Tokens on the canvas, known here for this page's user alone. */
  targets = new Set();

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }

  get isTrusted() {
    return this.role >= ROLES.TRUSTED;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  hasRole(role) {
    return this.role >= (ROLES[role] ?? role);
  }

  hasPermission() {
    return this.isGM;
  }

  can() {
    return this.isGM;
  }
}

class Users extends Collection {
  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends Collection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return canvas.scene ?? this.active;
  }
}

class Combats extends Collection {
  /** Only a combat of the scene that this page is viewing. */
  get active() {
    return this.find((combat) => combat.isActive);
  }

  get viewed() {
    return this.active ?? null;
  }
}

function store(name, source) {
  const collection = worldCollection(name);
  const known = collection.get(source._id);
  if (known) known._load(source);
  else collection.set(source._id, new (classOf(name))(source));
  if (name !== "Actor") return;
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    if (token.actorId === source._id) token._refreshActor();
  }
}

function receiveWrite({ action, name, parent: parentUuid, data, options, userId, root, sources }) {
  const parent = fromUuidSync(parentUuid);
  const find = () => data.map((entry) => findDocument(name, parent, entry._id ?? entry));
  // What this page lacks, or whose parent it lacks, needs no deleting here.
  const doomed = action !== "delete" ? null : parentUuid && !parent ? [] : find().filter(Boolean);
  if (doomed && !parentUuid) for (const id of data) worldCollection(name).delete(id);
  for (const source of sources) store(root, source);
  const documents = doomed ?? find();
  const verb = action.capitalize();
  documents.forEach((changed, index) => {
    const args = doomed ? [options, userId] : [data[index], options, userId];
    changed[`_on${verb}`](...args);
    Hooks.callAll(action + name, changed, ...(action === "update" ? args : [options, userId]));
  });
  parent?._onModifyDescendants?.(options);
  return documents;
}

export function setUpDocuments({ documents, present }) {
  Object.assign(game, {
    users: new Users(),
    actors: new Collection(),
    scenes: new Scenes(),
    combats: new Combats(),
    messages: new Collection(),
    ...Object.fromEntries(
      ["items", "journal", "macros", "packs", "tables"].map((key) => [key, new Collection()]),
    ),
  });
  for (const [name, sources] of Object.entries(documents)) {
    for (const source of sources) store(name, source);
    if (name === "User") game.user = game.users.get(game.userId);
  }
  for (const id of present) game.users.get(id).active = true;

  onMessage("write", receiveWrite);
  onMessage("presence", ({ userId, active }) => {
    const user = game.users.get(userId);
    user.active = active;
    ui.players.render();
    Hooks.callAll("userConnected", user, active);
  });
}

/** A package's channel: it reaches the other pages, never the sender, and only if the manifest asks for it. */
export function packageSocket(manifests) {
  const listeners = {};
  onMessage("emit", ({ channel, data, userId }) => {
    for (const listener of listeners[channel] ?? []) listener(data, userId);
  });
  return {
    connected: true,
    on: (channel, listener) => (listeners[channel] ??= []).push(listener),
    emit(channel, data) {
      if (manifests.some(({ id, socket }) => socket && [`module.${id}`, `system.${id}`].includes(channel))) {
        send({ type: "emit", channel, data });
      }
    },
  };
}
