/** What the community types for Foundry must be told about this module. */
export {};

declare global {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "gurps-sunder.url": string;
    "gurps-sunder.token": string;
    "gurps-sunder.table": Partial<Protocol.Settings>;
    "gurps-sunder.language": string;
    "gurps-sunder.ledger": Sunder.StoredLedger;
    "gurps-sunder.order": { combat?: string | null; tokens?: string[] };
    "gurps-sunder.writer": Partial<Sunder.Writer>;
    [copy: `gurps-sunder.copy-${string}`]: {
      version?: number;
      flags?: Sunder.Flags;
      from?: string;
      to?: string;
    };
    [form: `gurps-sunder.form-${string}`]: { version?: number; html?: string };
    "gurps-sunder.copies": { version?: number; actors?: [uuid: string, flags: Sunder.Flags][] };
    "gurps-sunder.trial": Partial<Sunder.Trial>;
    "gurps.use-foundry-items": boolean;
  }

  interface FlagConfig {
    ChatMessage: { "gurps-sunder": Pick<Sunder.Flags, "stamp" | "card"> };
    User: { "gurps-sunder": { language: string } };
    Drawing: { "gurps-sunder": Pick<Sunder.Flags, "marker"> };
  }

  interface ModuleConfig {
    "gurps-sunder": { api: object };
  }

  interface RequiredModules {
    "gurps-sunder": true;
  }

  interface ReadyGame {
    /** Dice So Nice, where it is installed. */
    dice3d?: object;
  }
}
