/** The module's own shapes: what it stores, queues and passes between browsers. */
declare namespace Sunder {
  type LinkState = "linked" | "connecting" | "down" | "standby" | "unpaired" | "refused" | "off" | "behind";

  /** The world setting `ledger`. */
  interface Ledger {
    version: number;
    /** Generated once, since a copied world keeps Foundry's id. */
    world: string;
    /** Whether the server has ever answered. Until then no roll is stamped. */
    linked: boolean;
    ruling: number;
    /** That of the `writer` setting when this was stored. */
    claim?: string;
    /** The last messages that were settled, with the times they were made. */
    seen: { id: string; at: number }[];
    /** Every message made up to this time is settled too. */
    floor: number;
    turn: Protocol.Turn | null;
    /** Writes that were refused, which the server has yet to hear of, and the cards that wait for that. */
    failed: { id: string; failures: Protocol.Failure[]; unposted?: CardWrite[] } | null;
    /** All that waits, as of that ruling. */
    prompts: Protocol.Prompt[];
  }

  /** From version 2, `seen` is kept as each message's id and how long after the floor it was made. */
  type StoredLedger = Partial<Ledger> & { after_floor?: [id: string, ms: number][] };

  /** The world setting `writer`: the browser tab that last took the link. */
  interface Writer {
    tab: string;
    user: string;
    /** Names its server's journal. An older server gives none. */
    journal: string | null;
    /** Differs each time, so that storing it always makes a call to Foundry. */
    claim: string;
  }

  /** The world setting `trial`. It is empty while the server has been tried with this Game Aid. */
  interface Trial {
    /** The version that it has not. */
    untried: string;
    /** Whether a GM has turned writing on for that one. */
    cleared: boolean;
  }

  /** What became of an update. */
  interface Landing {
    /** What was stored at each of its paths as it was sent, and as it landed. */
    before: Record<string, unknown>;
    after: Record<string, unknown>;
    /** The figures that others set at those paths in between. */
    edited: Record<string, number>;
    /** A path that was not stored as it was sent. */
    untaken: string | undefined;
  }

  /** In the options of each of a ruling's calls to Foundry, which every browser is given as it lands. */
  interface WriteTag {
    ruling: number;
    write: string;
  }

  /** Makes one call to Foundry, with those options, if this tab is still the writer. */
  type Send = <Result>(call: (options: object) => Promise<Result>) => Promise<Result>;

  /** The world setting `table`, with its defaults filled in. Those that were added later have none. */
  type Settings = Required<Omit<Protocol.Settings, AddedLater>> & Pick<Protocol.Settings, AddedLater>;
  type AddedLater = "language" | "injury" | "smith_fee" | "smith_skill" | "corrections";

  interface RollName {
    kind: Protocol.SuccessRoll["kind"];
    label: string | null;
    ranged: boolean;
  }

  /** On a chat message, from its author's browser. */
  interface Stamp {
    version: number;
    kind: RollName["kind"] | "damage" | "asked" | "applied";
    token: string;
    turn: string;
    targets?: string[];
    label?: string | null;
    row?: string | null;
    ranged?: boolean;
    target?: number;
    total?: number;
    modifiers?: Protocol.Modifier[];
    parent?: string | null;
    exchange?: number | null;
    die?: string;
    luck?: boolean;
    /** The prompt whose button made the roll. */
    prompt?: string;
    /** What the bucket added to the target of an asked roll. Plain dice have no `target`. */
    modifier?: number;
    /** For follow-on damage, Game Aid's id for the roll before it. */
    follows?: string;
    /** The damage message that Game Aid's dialog applied. */
    message?: string;
  }

  /** A form, or as it is stored the name of one, and the words for its blanks. */
  type Line = [form: string, ...words: string[]];

  /** With `others`, the catalog's `conditions` that `statuses` leaves out were as that says. */
  type SharedOdds = Protocol.PromptOdds & { others?: false };

  interface Card {
    version: number;
    write: string;
    /** In version 1 the card is whole, and the players' version is the message's content. */
    gm_html?: string | null;
    actions?: Protocol.Action[];
    /** In version 2 it is in lines. `all` and `gm` name those of each version, with spaces between. */
    lines?: Record<string, Line>;
    all?: string;
    gm?: string | null;
    /** The ruling's. */
    number?: string;
    user: string | null;
    /** Foundry refused another write of its answer, and the server has not redrawn it since. */
    doubtful?: boolean;
  }

  type CardWrite = Protocol.CardWrite & Pick<Card, "doubtful">;

  /** `flags.gurps-sunder`, on whichever kind of document. */
  interface Flags {
    stamp?: Stamp;
    card?: Card;
    marker?: { version: number; command: string; token: string };
    moves?: Protocol.Moved[];
    placed?: string[];
    /** The id of the last write that moved a token. */
    write?: string;
    applied?: string[];
    wear?: unknown[];
    badges?: Protocol.Badge[];
    modifiers?: Protocol.PendingModifier[];
    declared?: string[];
  }

  /** What is known of a roll from the link or button that began it. */
  interface Origin {
    token: TokenDocument.Implementation | undefined;
    row?: string | null;
    parent?: string | null;
    exchange?: number | null;
    die?: string | null;
    luck?: boolean;
    prompt?: string;
    /** The only users who may see the roll. */
    readers?: string[];
    /** The token that its damage is for. */
    victim?: string | null;
  }

  /** How a control was used. */
  interface Use {
    click?: Event;
    /** A field's. */
    value?: string;
    /** The prompt that it belongs to. */
    prompt?: string;
    /** Or the card that it is on. */
    card?: ChatMessage.Implementation;
  }

  type Halt = "paused" | "noGm" | "down";

  interface ShownButton extends Protocol.Button {
    /** Until it is ready. */
    minutes: number;
    disabled: boolean;
    halt: Halt | undefined;
  }

  interface ShownPrompt extends Protocol.Prompt {
    buttons: ShownButton[];
    /** For a GM, whom it waits on. */
    players: { name: string; active: boolean }[];
  }

  interface Intent extends Origin {
    kind: "success" | "damage" | "dice";
    event: object | null | undefined;
    actor: Actor.Implementation;
    label: string | null;
    sign: string | undefined;
    /** For follow-on damage, the roll before it. */
    carrier?: Intent;
    /** Game Aid's id for the damage that was rolled. */
    damage?: string;
    /** Whether Game Aid's action has ended. */
    returned: boolean;
  }

  /** An event less what is read as it is sent. */
  type Draft<Event = Extract<Protocol.ClientMessage, { after: number }>> = Event extends unknown
    ? Omit<Event, "after">
    : never;

  interface Entry {
    event: Draft;
    /** When it happened, by this browser's clock. */
    at: number;
    /** A message that has only just come, whose dice may still be rolling. */
    fresh?: boolean;
    /** Whether the server may have heard of it. */
    sent?: boolean;
    /** The browser tab that asked, if it is another. */
    tab?: string;
    /** For a request. Whoever asked offers it to the next writer, unless this is called. */
    done?: (problem?: Words) => void;
    /** How often the connection has ended over it. */
    blame?: number;
  }

  type DropRequest = { type: "drop"; message: string; token: string; picked?: number[] };
  type Request =
    | DropRequest
    | {
        type: "command";
        text: string;
        selected: string[];
        targets: string[];
        scene: string;
        bucket: Protocol.Modifier[];
      };

  /** Equipment that Game Aid is about to move. `key` is the path of the giver's row. */
  type Drag = { giver: string; taker: string; key: string };

  /** What an earlier writer says of itself. One that is `finishing` has lost the link, and has writes in flight. */
  type Doing = "writing" | "finishing" | "done";

  /** A key of the language files and its figures, to be put into words by the browser that shows it. */
  interface Phrase {
    key: string;
    data?: Figures;
  }
  type Words = string | Phrase;
  type Figures = Record<string, Words | number>;

  type Packet =
    | { type: "drag"; drag: Drag }
    | { type: "landed"; message: string }
    | { type: "request"; id: string; tab: string; request: Request; at: number }
    | { type: "taken" | "untaken"; id: string }
    | { type: "writing?"; tab: string }
    | { type: "writing"; tab: string; doing: Doing }
    | { type: "linked" | "relief?" | "relief" | "relieved" }
    | { type: "reach?" }
    | { type: "reach"; up: boolean }
    | { type: "odds?" }
    | { type: "odds"; odds: SharedOdds[] }
    | { type: "done"; id: string; problem?: Words }
    | { type: "notice"; user: string; text: Words; level: "info" | "warn" }
    | { type: "dialog"; tab: string; message: string; token: string; total?: number | null };

  interface Catalog {
    protocol: number;
    /** What this module can do beyond the first release, as its hello says it. */
    can: string[];
    /** Each one's name for itself, by its code. */
    languages: Record<string, string>;
    port: number;
    sparePort: number;
    maxTokens: number;
    /** The most that a frame may take. */
    maxBytes: number;
    /** After a token's UUID in a `need`, it asks for the sheet that was withheld. */
    sheetSuffix: string;
    /** How to tell an actor who bears something that only the journal can end. */
    lingering: { statuses: string[]; badgeCommands: string[]; lastingModifiers: string[] };
    /** How many write ids an actor keeps, and how many moves a token does. */
    /** The statuses that can matter to odds. */
    conditions: string[];
    remembered: { writes: number; moves: number };
    /** The commands in a token's menu, by group. */
    menu: Record<string, string[]>;
    /** `name` is that of the icon's file, and its key in the language file. */
    statuses: { id: string; name: string }[];
    refusals: Record<string, number>;
    settings: Settings;
    choices: Record<string, string[]>;
    /** The settings of a paid smith. */
    smith: Record<string, { usual: number; bounds: number[] }>;
    /** The switches that follow Game Aid's settings until the table sets its own. */
    followed: string[];
    presets: Record<string, Record<string, string | number | boolean>>;
    switches: {
      name: string;
      group: string;
      choices?: string[];
      bounds?: number[];
    }[];
  }
}
