/** Made by scripts/generate; do not edit. */
declare namespace Protocol {
  type Ack = {
    type: "ack";
    ruling: number;
  };
  type Action = {
    command?: string | null;
    otf?: string | null;
    token?: string | null;
    exchange?: number | null;
  };
  type ActorWrite = {
    type: "actor";
    id: string;
    target: string;
    deltas?: Array<Delta>;
    flags?: Record<string, unknown>;
    statuses?: Record<string, boolean>;
  };
  type Answer = {
    type: "answer";
    event: string;
    ruling: number;
    writes?: Array<ActorWrite | MoveWrite | PlaceWrite | MarkWrite | UnmarkWrite | CardWrite | UncardWrite | NoticeWrite | SettingsWrite | DialogWrite>;
    watch?: Array<string>;
  };
  type AppliedEvent = {
    id: string;
    after: number;
    author: User;
    settings?: Settings;
    tokens?: Array<TokenView>;
    absent?: Array<string>;
    type: "applied";
    message: string;
    token: string;
  };
  type Aside = {
    type: "aside";
    writes: Array<ActorWrite | MoveWrite | PlaceWrite | MarkWrite | UnmarkWrite | CardWrite | UncardWrite | NoticeWrite | SettingsWrite | DialogWrite>;
  };
  type Badge = {
    equipment: string | null;
    name: string;
    rows: Array<string>;
    text: string;
    title: string;
    tone: "info" | "worn" | "bad" | "gone";
    gm_only?: boolean;
    warning?: string | null;
    command?: string | null;
  };
  type CardWrite = {
    type: "card";
    id: string;
    card: string;
    html: string;
    gm_html?: string | null;
    actions?: Array<Action>;
    audience?: "all" | "gm";
    user?: string | null;
  };
  type CommandEvent = {
    id: string;
    after: number;
    author: User;
    settings?: Settings;
    tokens?: Array<TokenView>;
    absent?: Array<string>;
    type: "command";
    text: string;
    selected?: Array<string>;
    targets?: Array<string>;
    roster?: Array<RosterEntry>;
  };
  type DamageRoll = {
    kind: "damage";
    label?: string | null;
    row?: string | null;
    formula: string;
    total: number;
    damage_type: string;
    divisor?: number;
    word?: string | null;
    location?: string | null;
    count?: number;
    modifiers?: Array<Modifier>;
  };
  type Delta = {
    path: string;
    by: number;
    cap?: number | null;
  };
  type DialogWrite = {
    type: "dialog";
    id: string;
    target: string;
    message: string;
  };
  type DropEvent = {
    id: string;
    after: number;
    author: User;
    settings?: Settings;
    tokens?: Array<TokenView>;
    absent?: Array<string>;
    type: "drop";
    message: string;
    roll: DamageRoll;
    token: string;
    attacker?: string | null;
    hidden?: boolean;
  };
  type Error = {
    type: "error";
    message: string;
    event?: string | null;
    retry?: boolean;
  };
  type FailedEvent = {
    id: string;
    after: number;
    author: User;
    settings?: Settings;
    tokens?: Array<TokenView>;
    absent?: Array<string>;
    type: "failed";
    failures: Array<Failure>;
  };
  type Failure = {
    id: string;
    reason: string;
  };
  type Hello = {
    type: "hello";
    protocol: number;
    token: string;
    world: string;
    ruling?: number;
    module?: string | null;
    foundry?: string | null;
    game_aid?: string | null;
    language?: string | null;
  };
  type JsonValue = unknown;
  type MarkWrite = {
    type: "mark";
    id: string;
    marker: string;
    near: string;
    yards: number;
    degrees: number;
    label: string;
    hidden?: boolean;
    command: string;
  };
  type Modifier = {
    value: number;
    label: string;
    id?: string | null;
  };
  type MoveWrite = {
    type: "move";
    id: string;
    target: string;
    away_from: string;
    yards: number;
  };
  type Moved = {
    id: string;
    start: Point;
    end: Point;
  };
  type Need = {
    type: "need";
    event: string;
    tokens: Array<string>;
  };
  type NoticeWrite = {
    type: "notice";
    id: string;
    user: string;
    text: string;
    level?: "info" | "warn";
  };
  type PendingModifier = {
    id?: string | null;
    label: string;
    value: number;
    rolls: Array<"attack" | "parry" | "block" | "dodge" | "damage">;
    labels?: Array<string> | null;
  };
  type PlaceWrite = {
    type: "place";
    id: string;
    target: string;
    at: Point;
  };
  type Point = {
    x: number;
    y: number;
  };
  type RollEvent = {
    id: string;
    after: number;
    author: User;
    settings?: Settings;
    tokens?: Array<TokenView>;
    absent?: Array<string>;
    type: "roll";
    roll: SuccessRoll | DamageRoll;
    token: string;
    targets?: Array<string>;
    turn?: string;
    hidden?: boolean;
    age?: number;
    parent?: string | null;
    exchange?: number | null;
  };
  type RosterEntry = {
    uuid: string;
    name: string;
    owners?: Array<string>;
  };
  type Settings = {
    version?: number;
    preset?: string;
    switches?: Record<string, boolean | number | string>;
    dice?: "players" | "auto" | "ask";
    preview?: boolean;
    auto_injury?: boolean;
    auto_move?: boolean;
    default_location?: string;
    player_odds?: boolean;
    paused?: boolean;
    words?: Array<Record<string, JsonValue>>;
  };
  type SettingsWrite = {
    type: "settings";
    id: string;
    settings: Settings;
  };
  type SuccessRoll = {
    kind: "attack" | "parry" | "block" | "dodge";
    label?: string | null;
    row?: string | null;
    ranged?: boolean;
    target: number;
    total: number;
    modifiers?: Array<Modifier>;
  };
  type TokenView = {
    uuid: string;
    name: string;
    actor: string;
    linked?: boolean;
    owners?: Array<string>;
    hidden?: boolean;
    viewed?: boolean;
    at?: Point;
    moves?: Array<Moved>;
    statuses?: Array<string>;
    live?: Record<string, unknown>;
    flags?: Record<string, unknown>;
    sheet: string;
  };
  type Turn = {
    key: string;
    combat?: string | null;
    round?: number;
    current?: string | null;
    order?: Array<string>;
  };
  type TurnEvent = {
    id: string;
    after: number;
    author: User;
    settings?: Settings;
    tokens?: Array<TokenView>;
    absent?: Array<string>;
    type: "turn";
    turn: Turn;
    ended?: Array<string> | null;
  };
  type UncardWrite = {
    type: "uncard";
    id: string;
    card: string;
  };
  type UnmarkWrite = {
    type: "unmark";
    id: string;
    marker: string;
    near: string;
  };
  type User = {
    id: string;
    name: string;
    gm: boolean;
  };
  type Welcome = {
    type: "welcome";
    protocol?: number;
    server: string;
    fields: Record<string, Array<string> | null>;
    live: Array<string>;
    pending?: Answer | null;
  };
  type ClientMessage = RollEvent | DropEvent | AppliedEvent | TurnEvent | CommandEvent | FailedEvent | Ack;
  type ServerMessage = Welcome | Answer | Need | Aside | Error;
  type Write = ActorWrite | MoveWrite | PlaceWrite | MarkWrite | UnmarkWrite | CardWrite | UncardWrite | NoticeWrite | SettingsWrite | DialogWrite;
}
