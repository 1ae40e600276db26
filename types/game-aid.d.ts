/** The part of GURPS Game Aid 0.18 that the module uses. */
declare namespace GameAid {
  type Actor = globalThis.Actor.Implementation & {
    addTaggedRollModifiers(link: string, options: object, row?: Row): Promise<boolean>;
    handleDamageDrop(damage: Damage | Damage[]): void;
    handleEquipmentDrop(dragged: Drag): Promise<unknown>;
  };

  /** A row that is dragged off a sheet. */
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
