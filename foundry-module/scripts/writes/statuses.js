/** An actor's statuses, all changed at once. Foundry's own toggle makes a call for each, one after another. */

import { isPosture } from "../game-aid/statuses.js";
import { t } from "../report.js";
import { registerStatuses } from "../ui/statuses.js";
import { hashOf } from "./hash.js";

/**
 * A disabled effect gives no status, and on 14 neither does an expired one, as Game Aid's shock becomes. Both go.
 * @param {Actor.Implementation} actor
 * @param {Record<string, boolean>} wanted
 * @param {boolean} newPosture
 */
function unwantedEffects(actor, wanted, newPosture) {
  return actor.effects.filter((effect) => {
    const [status, another] = effect.statuses;
    // One with several statuses is not ours to remove.
    if (!status || another) return false;
    return status in wanted ? !(wanted[status] && effect.active) : newPosture && isPosture(effect);
  });
}

/**
 * It is the same in every browser, so that two tries at a write can't make two effects.
 * @param {string} write Its id.
 * @param {string} status
 */
export function effectId(write, status) {
  return hashOf(write + status);
}

/**
 * @param {() => Actor.Implementation} actor An unlinked token's may be made anew after each change.
 * @param {Record<string, boolean>} wanted
 * @param {Sunder.Send} send
 * @param {string} write Its id.
 */
export async function setStatuses(actor, wanted, send, write) {
  const missing = () =>
    Object.keys(wanted).filter((status) => wanted[status] && !actor().statuses.has(status));
  if (!Object.keys(wanted).length) return;
  registerStatuses();
  const { documentClass } = CONFIG.ActiveEffect;
  const on = Object.keys(wanted).filter((status) => wanted[status]);
  const effects = await Promise.all(on.map((status) => documentClass.fromStatusEffect(status)));
  const sources = effects.map((effect, place) => ({
    ...effect.toObject(),
    _id: effect.id ?? effectId(write, on[place]),
  }));
  const unwanted = () => unwantedEffects(actor(), wanted, effects.some(isPosture)).map(({ id }) => id ?? "");
  const outcomes = await send((options) => {
    const lacking = sources.filter((_, place) => missing().includes(on[place]));
    return Promise.allSettled([
      unwanted().length && actor().deleteEmbeddedDocuments("ActiveEffect", unwanted(), { ...options }),
      lacking.length &&
        actor().createEmbeddedDocuments("ActiveEffect", lacking, { ...options, keepId: true }),
    ]);
  });
  if (!missing().length && !unwanted().length) return;
  const refusal = outcomes.find((outcome) => outcome.status === "rejected");
  throw refusal?.reason ?? new Error(t("write.refusedFor", { name: actor().name }));
}
