/** The ledger as it is stored. Every browser is sent all of it after every event, so it says nothing twice. */

import { withoutBlanks } from "./bounds.js";
import { STORED_VERSION } from "./constants.js";

/** Version 1 is the ledger as the module works with it. */
const SHORTENED = 2;

/**
 * Leaves out each field that is as usual. One that is usually there, and is not, becomes null.
 * @template {object} Shape
 * @param {Shape} shape
 * @param {Partial<Shape>} usual
 * @returns {Shape}
 */
function without(shape, usual) {
  const short = { ...withoutBlanks(shape) };
  for (const [key, value] of Object.entries(usual)) {
    const own = Reflect.get(short, key);
    if (own === value) Reflect.deleteProperty(short, key);
    else Reflect.set(short, key, own ?? null);
  }
  return short;
}

/** @param {Protocol.Prompt} prompt */
const usualPrompt = ({ ruling, kind }) => ({ id: `${ruling}/${kind}` });

/** @type {(prompt: Protocol.Prompt, button: Protocol.Button) => Partial<Protocol.Button>} */
const usualButton = ({ token, ruling }, { otf }) => ({
  rerolls: 0,
  ...(token && { token }),
  ...(otf && ruling && { exchange: ruling }),
});

/**
 * A turn in a combat has a `current`, if only null, and its key names the rest.
 * @param {Protocol.Turn} turn
 * @returns {Partial<Protocol.Turn>}
 */
function usualTurn({ key, current }) {
  const [, combat, round] = key.split("/");
  return current === undefined || !combat ? {} : { combat, round: Number(round) };
}

/**
 * @param {Sunder.Ledger} ledger
 * @returns {Sunder.StoredLedger}
 */
export function shortened({ seen, turn, failed, prompts, ...rest }) {
  const shortPrompts = prompts.map((prompt) => ({
    ...without(prompt, usualPrompt(prompt)),
    buttons: prompt.buttons?.map((button) => without(button, usualButton(prompt, button))),
  }));
  return {
    ...rest,
    version: SHORTENED,
    after_floor: seen.map(({ id, at }) => [id, at - rest.floor]),
    turn: turn && { ...without(turn, usualTurn(turn)), current: turn.current },
    ...(failed && { failed }),
    ...(prompts.length && { prompts: shortPrompts }),
  };
}

/**
 * @param {Sunder.StoredLedger} stored Of any version. A newer one keeps its own, by which it is refused.
 * @returns {Partial<Sunder.Ledger>}
 */
export function inFull(stored) {
  if (stored.version !== SHORTENED) return stored;
  const { after_floor: seen = [], floor = 0, turn = null, prompts = [], ...rest } = stored;
  return {
    ...rest,
    version: STORED_VERSION,
    floor,
    seen: seen.map(([id, after]) => ({ id, at: floor + after })),
    turn: turn && { ...usualTurn(turn), ...turn },
    prompts: prompts.map((prompt) => ({
      ...usualPrompt(prompt),
      ...prompt,
      buttons: prompt.buttons?.map((button) => withoutBlanks({ ...usualButton(prompt, button), ...button })),
    })),
  };
}
