// The actor of 1.0. It never starts to reel by itself, since the real one watches `HP.value`, which is never written.

import { BaseActor } from "../actor.js";
import { migrateActor } from "./migration.js";

export class GurpsActor extends BaseActor {
  static migrateData(source) {
    return migrateActor(source);
  }

  get hitLocationsWithDR() {
    return this.system.hitlocationsV2.contents;
  }

  get sizeModifier() {
    return this.system.profile.sizemod;
  }

  get countsParries() {
    return this.inCombat;
  }

  scoreOf(attack, score) {
    const target = score === "level" ? attack.level : attack[`${score}Level`];
    return { name: attack._displayName, target, options: { obj: attack } };
  }

  /** The real dialog no longer finds a tracker, so that damage comes off HP too. */
  injure(damageType, injury) {
    const pool = damageType === "fat" ? "FP" : "HP";
    return this.update({ [`system.${pool}.damage`]: this.system[pool].damage + injury });
  }
}
