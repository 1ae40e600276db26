/** The part of GURPS Game Aid that the module uses. */
declare namespace GameAid {
  /** All that differs between its versions. `game-aid/layout.js` chooses one. */
  interface Layout {
    versions: RegExp;
    /** What a server must say that it can do. */
    serverCan?: string;
    /** The hook that says that the world is migrated, if Foundry's `ready` comes before that. */
    readyHook?: string;
    characterTypes: string[];
    /** The key of each setting that Sunder follows. */
    settings: Record<SettingName, string>;
    /** The methods that only this layout takes hold of. */
    seams(): Seam[];
    /** The fields that the adapter itself needs, and a character lacks. */
    lacking(actor: globalThis.Actor.Implementation): string[];
    /** The HP that a token had before a migration that did not carry it over. */
    forgottenHp(token: TokenDocument.Implementation): number | undefined;
    /** The other parts of its sheet that were its own until then, as keys under `doctor.parts`. */
    forgottenEdits(token: TokenDocument.Implementation): string[];

    /** The value at one of the server's `live` paths, as plain data. */
    live(actor: globalThis.Actor.Implementation, path: string): unknown;
    /** Keeps those values up to date in this browser, whoever rolls. */
    keepLive(): void;
    /** The id that an equipment row's wear is kept under. */
    pieceId(row: Row): unknown;
    /** The name and mode that the sheet shows for an attack that Game Aid has looked up. */
    attackRow(attack: Row): Row;
    /** The path of the attack whose row was clicked. */
    clickedRow(call: Call): string | undefined;
    /** Makes a button's roll, which names its attack as `labelOf` does, with a star for any quote. */
    withLooseNames(roll: () => Promise<boolean>): Promise<boolean>;

    sheetHook: string;
    /** The elements of a sheet that hold a row's name. */
    nameCells(sheet: HTMLElement, actor: globalThis.Actor.Implementation, row: PlacedRow): Element[];

    /** Reports equipment that this user is about to move to another sheet. */
    watchDrags(dragged: (drag: Sunder.Drag) => void): void;
    /** Reports each change of an actor's equipment or attacks that is not Sunder's own. */
    watchEquipment(changed: (actor: globalThis.Actor.Implementation) => void): void;
    loot: Loot;
  }

  /** How a write's `rows` are stored: first in Items, and then in the actor's own update. */
  interface Loot {
    takesRow(change: Protocol.RowChange): boolean;
    changeItem(
      actor: globalThis.Actor.Implementation,
      change: Protocol.RowChange,
      options: object,
    ): Promise<Link>;
    /** By path. Undefined deletes. */
    rowChanges(
      actor: globalThis.Actor.Implementation,
      changes: Protocol.RowChange[],
      links: Link[],
    ): Record<string, unknown>;
    /** The paths that such an update has set. */
    rowPaths(actor: globalThis.Actor.Implementation, changes: Protocol.RowChange[]): string[];
    /** What would put the Items back as they are now. */
    reversed(actor: globalThis.Actor.Implementation, changes: Protocol.RowChange[]): Protocol.RowChange[];
  }

  /** What ties a new row to its Item. */
  type Link = { itemid?: string };
  type SettingName = keyof Protocol.DialogSettings | "only_gms_apply";
  type Seam = { name: string; method: unknown };
  type PlacedRow = { path: string; row: Row };

  /** In Game Aid 1, equipment is an Item, and any Item can hold attacks. */
  type Item = globalThis.Item.Implementation & {
    system: { importid?: string; importFrom?: string };
    contents: Item[];
    allContents: Item[];
  };

  /** One of Game Aid 1's resource trackers. */
  interface Tracker {
    id: string;
    value: number;
    max: number;
    toObject(): object;
  }

  /** One of Game Aid 1's sheets. */
  interface Sheet {
    actor: globalThis.Actor.Implementation;
    _onDropItem(event: DragEvent, item: Item): Promise<unknown>;
  }

  type Actor = globalThis.Actor.Implementation & {
    addTaggedRollModifiers(link: string, options: object, row?: Row): Promise<boolean>;
    handleDamageDrop(damage: Damage | Damage[]): void;
    handleEquipmentDrop(dragged: Drag): Promise<unknown>;
  };

  /** A row that is dragged off a sheet of 0.18. */
  interface Drag {
    actorid: string;
    isLinked: boolean;
    key: string;
  }

  interface Row {
    name: string;
    mode?: string;
    [key: string]: unknown;
  }

  interface Action {
    type: string;
    name?: string;
    melee?: string;
    calcOnly?: boolean;
    itemPath?: string;
    att?: Row;
    damagetype?: string;
    formula?: string;
    /** What follows a comma, as in `1d cut, 2 burn`. */
    next?: Action;
  }

  /** The argument of each of `GURPS.actionFuncs`. */
  interface Call {
    action: Action;
    actor: globalThis.Actor.Implementation | null;
    event?: { target?: unknown } | null;
    originalOtf?: string;
    calcOnly?: boolean;
  }

  interface TargetedRoll {
    chatthing?: string;
    thing?: string;
    origtarget: number;
    finaltarget: number;
    rtotal: number;
    targetmods?: { modint: number; desc: string }[];
  }

  interface Damage {
    id: string;
    dice: string;
    damage: number;
    damageType: string;
    damageModifier: string | null;
    armorDivisor: number;
    hitlocation: string | null;
    /** In a message of several rolls, this one's number, or the name of the token that it is for. */
    target?: string;
    token?: Token.Implementation | null;
    /** Ours: Sunder has left this damage to Game Aid's dialog. */
    sunderLeft?: boolean;
  }

  interface Transfer {
    payload: Damage[];
    userTarget: string | null;
  }

  interface ApplyDamageDialog {
    actor: Actor;
    resolveInjury(...args: unknown[]): Promise<void>;
  }

  interface Settings {
    settings: Map<string, unknown>;
    get(namespace: "gurps", key: string): unknown;
  }

  interface ChatProcessor {
    matches(line: string): boolean;
    usagematches(line: string): boolean;
    help(): string;
    isGMOnly(): boolean;
    process(line: string): Promise<boolean>;
  }
}

declare const GURPS: {
  stopActions: boolean;
  actionFuncs: Record<string, (call: GameAid.Call) => unknown>;
  setLastTargetedRoll(roll: GameAid.TargetedRoll, actor: string, token: string, rolledHere: boolean): void;
  findAttack(system: object, name: string): GameAid.Row | undefined;
  executeOTF(otf: string, priv: boolean, event: object, actor: Actor.Implementation | null): Promise<boolean>;
  ModifierBucket: {
    addModifier(value: number, label: string, list: undefined, tagged: boolean): void;
    refresh(): void;
    modifierStack: {
      modifierList: { desc: string; modint: number; tagged: boolean }[];
      removeIndex(place: number): void;
    };
  };
  DamageTables?: { woundModifiers: Record<string, { resource?: boolean } | undefined> };
  ChatProcessors: { registerProcessor(processor: GameAid.ChatProcessor): void };
  ApplyDamageDialog?: { prototype: GameAid.ApplyDamageDialog };
};
