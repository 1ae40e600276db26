// Made by scripts/generate; do not edit.

export as namespace Protocol;

export type JsonValue = unknown;
export type ClientMessage =
  | RollEvent
  | DropEvent
  | AppliedEvent
  | DeletedEvent
  | EditedEvent
  | HandedEvent
  | TurnEvent
  | CommandEvent
  | FailedEvent
  | Checkup
  | Ack
  | Ping
  | Pong;
export type ServerMessage = Welcome | Answer | Need | Aside | Error | Ping | Pong;
export type ConnectReply = ConnectCode | ConnectGrant;
export type Write =
  | ActorWrite
  | MoveWrite
  | PlaceWrite
  | MarkWrite
  | UnmarkWrite
  | CardWrite
  | UncardWrite
  | NoticeWrite
  | SettingsWrite
  | DialogWrite;

export interface Shapes {
  Ack?: Ack;
  Action?: Action;
  ActorWrite?: ActorWrite;
  Answer?: Answer;
  AppliedEvent?: AppliedEvent;
  Aside?: Aside;
  AskedRoll?: AskedRoll;
  Badge?: Badge;
  Button?: Button;
  ButtonOdds?: ButtonOdds;
  CardWrite?: CardWrite;
  Checked?: Checked;
  Checkup?: Checkup;
  CommandEvent?: CommandEvent;
  ConnectCode?: ConnectCode;
  ConnectGrant?: ConnectGrant;
  ConnectRequest?: ConnectRequest;
  DamageRoll?: DamageRoll;
  DeletedEvent?: DeletedEvent;
  Delta?: Delta;
  DialogSettings?: DialogSettings;
  DialogWrite?: DialogWrite;
  DropEvent?: DropEvent;
  EditedEvent?: EditedEvent;
  Error?: Error;
  FailedEvent?: FailedEvent;
  Failure?: Failure;
  HandedEvent?: HandedEvent;
  Handover?: Handover;
  Hello?: Hello;
  JsonValue?: JsonValue;
  MarkWrite?: MarkWrite;
  Modifier?: Modifier;
  MoveWrite?: MoveWrite;
  Moved?: Moved;
  Need?: Need;
  NoticeWrite?: NoticeWrite;
  PendingModifier?: PendingModifier;
  Ping?: Ping;
  PlaceWrite?: PlaceWrite;
  Point?: Point;
  Pong?: Pong;
  Prompt?: Prompt;
  PromptOdds?: PromptOdds;
  RollEvent?: RollEvent;
  RosterEntry?: RosterEntry;
  RowChange?: RowChange;
  Settings?: Settings;
  SettingsWrite?: SettingsWrite;
  SuccessRoll?: SuccessRoll;
  TokenView?: TokenView;
  Turn?: Turn;
  TurnEvent?: TurnEvent;
  UncardWrite?: UncardWrite;
  UnmarkWrite?: UnmarkWrite;
  User?: User;
  Welcome?: Welcome;
  Withheld?: Withheld;
  ClientMessage?: ClientMessage;
  ServerMessage?: ServerMessage;
  ConnectReply?: ConnectReply;
  Write?: Write;
}
/**
 * Every write of that answer is done, and the world has stored its number. It gets no reply.
 */
export interface Ack {
  type: "ack";
  ruling: number;
}
/**
 * What the element with `data-sunder-action="<index>"` does on a click, or an input on a change.
 */
export interface Action {
  command?: string | null;
  otf?: string | null;
  token?: string | null;
  exchange?: number | null;
  die?: string | null;
}
/**
 * Sets the statuses, and makes one update that also adds `id` to the actor's `applied` list.
 */
export interface ActorWrite {
  type: "actor";
  id: string;
  target: string;
  deltas?: Delta[];
  flags?: {
    [k: string]: unknown;
  };
  statuses?: {
    [k: string]: boolean;
  };
  rows?: RowChange[] | null;
}
/**
 * Adds `by` to the number at a path under the actor.
 */
export interface Delta {
  path: string;
  by: number;
  cap?: number | null;
  floor?: number | null;
  start?: number | null;
}
/**
 * Sets values in the row with this `uuid`, which is added to the list at `path` if the actor lacks it.
 */
export interface RowChange {
  path: string;
  uuid: string;
  values: {
    [k: string]: JsonValue;
  } | null;
  item?: string | null;
}
/**
 * The ruling on an event. One whose number the world has reached is acknowledged and not applied.
 */
export interface Answer {
  type: "answer";
  event: string;
  ruling: number;
  writes?: (
    | ActorWrite
    | MoveWrite
    | PlaceWrite
    | MarkWrite
    | UnmarkWrite
    | CardWrite
    | UncardWrite
    | NoticeWrite
    | SettingsWrite
    | DialogWrite
  )[];
  watch?: string[];
  prompts?: Prompt[] | null;
}
/**
 * Pushes a token until a wall or a token stops it, and notes a `Moved` in the token's flags.
 */
export interface MoveWrite {
  type: "move";
  id: string;
  target: string;
  away_from: string;
  yards: number;
}
/**
 * Puts a token back, through walls.
 */
export interface PlaceWrite {
  type: "place";
  id: string;
  target: string;
  at: Point;
}
/**
 * A place on the scene, in pixels.
 */
export interface Point {
  x: number;
  y: number;
}
/**
 * Marks where a dropped item landed.
 */
export interface MarkWrite {
  type: "mark";
  id: string;
  marker: string;
  near: string;
  yards: number;
  degrees: number;
  label: string;
  hidden?: boolean;
  command: string;
  beside?: string | null;
}
/**
 * Deletes a dropped item's marker, if it is there.
 */
export interface UnmarkWrite {
  type: "unmark";
  id: string;
  marker: string;
  near: string;
}
/**
 * Creates the chat message, or updates it in place.
 */
export interface CardWrite {
  type: "card";
  id: string;
  card: string;
  html: string;
  gm_html?: string | null;
  actions?: Action[];
  audience?: "all" | "gm";
  user?: string | null;
  if_there?: boolean | null;
}
/**
 * Deletes a card that has nothing left to say.
 */
export interface UncardWrite {
  type: "uncard";
  id: string;
  card: string;
}
/**
 * A passing notification in one user's browser. `text` is plain text.
 */
export interface NoticeWrite {
  type: "notice";
  id: string;
  user: string;
  text: string;
  level?: "info" | "warn";
}
/**
 * Replaces the table's settings, which the world keeps.
 */
export interface SettingsWrite {
  type: "settings";
  id: string;
  settings: Settings;
}
/**
 * The rules in force, and how much Sunder does by itself.
 */
export interface Settings {
  version?: number;
  preset?: string;
  switches?: {
    [k: string]: boolean | number | string;
  };
  dice?: "players" | "auto" | "ask";
  preview?: boolean;
  auto_injury?: boolean;
  auto_move?: boolean;
  default_location?: string;
  player_odds?: boolean;
  paused?: boolean;
  injury?: ("sunder" | "game_aid") | null;
  smith_fee?: number | null;
  smith_skill?: number | null;
  language?: string | null;
  /**
   * @maxItems 1000
   */
  words?: {
    [k: string]: JsonValue;
  }[];
  corrections?:
    | {
        [k: string]: JsonValue;
      }[]
    | null;
}
/**
 * Opens Game Aid's Apply Damage dialog, as a drop of that message on that token would without Sunder.
 */
export interface DialogWrite {
  type: "dialog";
  id: string;
  target: string;
  message: string;
  total?: number | null;
}
/**
 * One thing that waits. GMs are shown every prompt, and a player those for a token of their own.
 */
export interface Prompt {
  id: string;
  kind: "question" | "target" | "defense" | "damage" | "roll" | "apply" | "declared" | "offer";
  ruling?: number | null;
  token?: string | null;
  text: string;
  message?: string | null;
  card?: string | null;
  buttons?: Button[];
  odds?: string | null;
  secret?: boolean | null;
  victim?: string | null;
}
/**
 * One way to answer a prompt.
 */
export interface Button {
  command?: string | null;
  otf?: string | null;
  token?: string | null;
  exchange?: number | null;
  die?: string | null;
  label: string;
  primary?: boolean;
  gm_only?: boolean;
  about?: string | null;
  rerolls?: number;
  ready_at?: number | null;
}
/**
 * Game Aid's own dialog has written a hit's injury.
 */
export interface AppliedEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "applied";
  message: string;
  token: string;
}
/**
 * Who asked, as Foundry vouches for them: a message's author or the socket's sender.
 */
export interface User {
  id: string;
  name: string;
  gm: boolean;
}
/**
 * Game Aid's settings that bear on a wound. The defaults are how Sunder plays when it is not told.
 */
export interface DialogSettings {
  armor_divisors?: boolean;
  blunt_trauma?: boolean;
  location_wounding?: boolean;
  body_hits?: boolean;
  random_location?: boolean;
  direct?: boolean;
  public?: "always" | "players" | "never";
  whisper_effects?: boolean;
  show_math?: boolean;
  shock_next_turn?: boolean;
  sets_reeling?: boolean;
  conditional_injury?: boolean;
  fills_bucket?: boolean;
}
/**
 * A token and its actor, as they are when the event is sent.
 */
export interface TokenView {
  uuid: string;
  name: string;
  actor: string;
  linked?: boolean;
  /**
   * @maxItems 200
   */
  owners?: string[];
  hidden?: boolean;
  viewed?: boolean;
  at?: Point;
  /**
   * @maxItems 100
   */
  moves?: Moved[];
  /**
   * @maxItems 200
   */
  statuses?: string[];
  lapsed?: string[] | null;
  live?: {
    [k: string]: unknown;
  };
  flags?: {
    [k: string]: unknown;
  };
  sheet: string;
  withheld?: Withheld | null;
}
/**
 * A `move` write that was carried out, as the module noted it on the token.
 */
export interface Moved {
  id: string;
  start: Point;
  end: Point;
}
/**
 * Why a token comes without its sheet.
 */
export interface Withheld {
  why: "unasked" | "crowded" | "too_large";
  size: number;
}
/**
 * Cards that took time to work out. They have no number and get no `ack`.
 */
export interface Aside {
  type: "aside";
  writes: (
    | ActorWrite
    | MoveWrite
    | PlaceWrite
    | MarkWrite
    | UnmarkWrite
    | CardWrite
    | UncardWrite
    | NoticeWrite
    | SettingsWrite
    | DialogWrite
  )[];
  odds?: PromptOdds[] | null;
  checked?: Checked | null;
}
/**
 * The figures for the buttons of the prompt that has this key as its `odds`.
 */
export interface PromptOdds {
  key: string;
  statuses?: {
    [k: string]: boolean;
  };
  gm?: ButtonOdds[];
  players?: ButtonOdds[];
}
/**
 * The figures for one button, as plain text.
 */
export interface ButtonOdds {
  otf: string;
  text: string;
  title: string;
}
/**
 * Marks the aside that answers a `checkup`.
 */
export interface Checked {
  id: string;
  fighters?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
/**
 * A roll that a button with a `die` made, and that is no damage roll.
 */
export interface AskedRoll {
  kind: "asked";
  total: number;
  modifier?: number;
}
/**
 * In `flags.gurps-sunder.badges`. Shown on the sheet to GMs and the actor's owners.
 */
export interface Badge {
  equipment: string | null;
  name: string;
  rows: string[];
  text: string;
  title: string;
  tone: "info" | "worn" | "bad" | "gone";
  gm_only?: boolean;
  warning?: string | null;
  command?: string | null;
}
/**
 * Begins the check's fight, or plays one event of it. The server chooses its rules and its dice.
 */
export interface Checkup {
  type: "checkup";
  id: string;
  event?: (RollEvent | CommandEvent) | null;
}
/**
 * An attack, a defense, damage or a roll that Sunder asked for was rolled.
 */
export interface RollEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "roll";
  roll: SuccessRoll | DamageRoll | AskedRoll;
  token: string;
  /**
   * @maxItems 200
   */
  targets?: string[];
  turn?: string;
  hidden?: boolean;
  private?: boolean;
  age?: number;
  parent?: string | null;
  exchange?: number | null;
  die?: string | null;
  luck?: boolean;
  at?: number | null;
  damage_follows?: boolean | null;
}
/**
 * An attack or a defense, as rolled.
 */
export interface SuccessRoll {
  kind: "attack" | "parry" | "block" | "dodge";
  label?: string | null;
  row?: string | null;
  ranged?: boolean;
  target: number;
  total: number;
  /**
   * @maxItems 100
   */
  modifiers?: Modifier[];
}
/**
 * One entry of Game Aid's bucket that went into a roll.
 */
export interface Modifier {
  value: number;
  label: string;
  id?: string | null;
}
/**
 * A damage roll, as Game Aid made it.
 */
export interface DamageRoll {
  kind: "damage";
  label?: string | null;
  row?: string | null;
  formula: string;
  rolled?: string | null;
  total: number;
  damage_type: string;
  divisor?: number;
  word?: string | null;
  location?: string | null;
  count?: number;
  totals?: number[] | null;
  rolled_for?: string[] | null;
  follows?: string | null;
  tracker?: boolean | null;
  /**
   * @maxItems 100
   */
  modifiers?: Modifier[];
}
/**
 * Someone typed a `/sunder` command, or pressed a card's button.
 */
export interface CommandEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "command";
  text: string;
  /**
   * @maxItems 200
   */
  selected?: string[];
  /**
   * @maxItems 200
   */
  targets?: string[];
  /**
   * @maxItems 1000
   */
  roster?: RosterEntry[];
  bucket?: Modifier[] | null;
}
/**
 * A token that a command can name.
 */
export interface RosterEntry {
  uuid: string;
  name: string;
  /**
   * @maxItems 200
   */
  owners?: string[];
}
/**
 * The code for the asker to show. The server's computer shows the same.
 */
export interface ConnectCode {
  type: "code";
  code: string;
  seconds: number;
}
/**
 * The request is allowed. The client closes this connection, and says hello on a new one.
 */
export interface ConnectGrant {
  type: "grant";
  token: string;
}
/**
 * Sent in place of a hello. The names are only shown to whoever is asked.
 */
export interface ConnectRequest {
  type: "connect";
  world: string;
  user?: string;
}
/**
 * Somebody deleted a roll's chat message, and not the whole log.
 */
export interface DeletedEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "deleted";
  message: string;
}
/**
 * A damage roll was dropped on a token, or applied with Game Aid's button.
 */
export interface DropEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "drop";
  message: string;
  roll: DamageRoll;
  token: string;
  attacker?: string | null;
  hidden?: boolean;
  picked?: number[] | null;
  yards?: number | null;
}
/**
 * A person or an import changed the equipment of an actor who has wear, or the HP or DR of a `victim`.
 */
export interface EditedEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "edited";
  token: string;
}
/**
 * The message was not taken, and nothing has changed. The connection lives on.
 */
export interface Error {
  type: "error";
  message: string;
  event?: string | null;
  retry?: boolean;
}
/**
 * Writes of the last answer were refused, even on retrying.
 */
export interface FailedEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "failed";
  /**
   * @maxItems 1000
   */
  failures: Failure[];
}
/**
 * One write that Foundry refused.
 */
export interface Failure {
  id: string;
  reason: string;
}
/**
 * Game Aid has moved equipment from one sheet to another. Both sheets already show it.
 */
export interface HandedEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "handed";
  giver: string;
  taker: string;
  name: string;
  item: string;
  into: string;
  count: number;
  kept?: boolean;
  merged?: boolean;
}
/**
 * What a new writer must know of the last one.
 */
export interface Handover {
  journal: string;
  ruling: number;
  unfinished: string | null;
}
/**
 * The module's first message. The server chooses the world's sheet format from it.
 */
export interface Hello {
  type: "hello";
  protocol: number;
  token: string;
  world: string;
  title?: string | null;
  ruling?: number;
  module?: string | null;
  foundry?: string | null;
  game_aid?: string | null;
  language?: string | null;
  /**
   * @maxItems 100
   */
  can?: string[];
}
/**
 * Send the event again with these tokens as well. Nothing has changed.
 */
export interface Need {
  type: "need";
  event: string;
  tokens: string[];
}
/**
 * In `flags.gurps-sunder.modifiers`. Put in Game Aid's bucket when the actor makes such a roll.
 */
export interface PendingModifier {
  id?: string | null;
  label: string;
  value: number;
  rolls: ("attack" | "parry" | "block" | "dodge" | "damage")[];
  labels?: string[] | null;
  unless?: string | null;
}
/**
 * Asks for a `pong`. Unlike the WebSocket's own ping, it is not answered for a page that hangs.
 */
export interface Ping {
  type: "ping";
}
/**
 * From the server, it says that the client is still its world's writer.
 */
export interface Pong {
  type: "pong";
}
/**
 * Where the combat stands.
 */
export interface Turn {
  key: string;
  combat?: string | null;
  round?: number;
  current?: string | null;
  /**
   * @maxItems 1000
   */
  order?: string[];
}
/**
 * The turn, combat or scene has changed. Also sent on connecting.
 */
export interface TurnEvent {
  id: string;
  after: number;
  author: User;
  settings?: Settings;
  dialog?: DialogSettings | null;
  cleared?: string | null;
  languages?: {
    [k: string]: string;
  } | null;
  /**
   * @maxItems 200
   */
  tokens?: TokenView[];
  /**
   * @maxItems 200
   */
  absent?: string[];
  type: "turn";
  turn: Turn;
  ended?: string[] | null;
  lingering?: string[] | null;
}
/**
 * The answer to a hello that is let in.
 */
export interface Welcome {
  type: "welcome";
  protocol?: number;
  server: string;
  fields: {
    [k: string]: string[] | null;
  };
  live: string[];
  pending?: Answer | null;
  can?: string[] | null;
  handover?: Handover | null;
  written?: string[] | null;
  vital?: string[] | null;
  untried?: boolean | null;
}
