export const MODULE_ID = "gurps-sunder";

/** The format of what the module itself stores: the ledger and the stamps on chat messages. */
export const STORED_VERSION = 1;
