// Sets the controls of Game Aid's own calculator as its dialog would, and reads its answers.
async ({ actorId, hits }) => {
  const actor = game.actors.get(actorId);
  const Calculator = new GURPS.ApplyDamageDialog(actor, { damage: 1, damageType: "cr" })._calculator.constructor;
  const answers = [];
  for (const hit of hits) {
    // Only this page's copy of the actor is changed.
    actor.system.attributes.ST.value = hit.st;
    actor.system.HP.max = hit.hp;
    actor.system.hitlocations = Object.fromEntries(
      Object.entries(hit.rows).map(([where, row], index) => [index, { where, ...row }]),
    );
    const rolled = { damageType: hit.rolled_type, damageModifier: hit.word, armorDivisor: hit.divisor };
    const calculator = new Calculator(actor, hit.rolls.map((damage) => ({ ...rolled, damage })));
    Object.assign(calculator, {
      damageType: hit.type,
      hitLocation: hit.where,
      userEnteredDR: hit.override_dr,
      isFlexibleArmor: hit.flexible,
      useBluntTrauma: hit.blunt_trauma,
      additionalWoundModifier: hit.added,
      useArmorDivisor: hit.use_divisor,
      isHardenedDR: hit.hardened > 0,
      hardenedDRLevel: hit.hardened,
      isVulnerable: hit.vulnerability > 1,
      vulnerabilityMultiple: hit.vulnerability,
      damageReductionLevel: hit.reduction > 1 ? hit.reduction : null,
      isInjuryTolerance: hit.tolerance !== "living",
      injuryToleranceType: hit.tolerance.replace("homogeneous", "homogenous"),
      useLocationModifiers: hit.location_modifiers,
      _useBodyHits: hit.body_hits,
      isRangedHalfDamage: hit.half,
      isShotgun: hit.pellets !== null,
      shotgunRofMultiplier: hit.pellets,
      isExplosion: hit.hexes !== null,
      hexesFromExplosion: hit.hexes,
    });
    if (hit.pool) calculator.applyTo = hit.pool.toUpperCase();
    if (hit.where === "Random") await showing(hit.location_dice, () => calculator.randomizeHitLocation());
    await showing([hit.vitals_die], () => calculator.adjustHitLocationIfNecessary());
    if (hit.multiplier !== null) {
      calculator.damageType = hit.multiplier === 1 ? "none" : "User Entered";
      calculator.userEnteredWoundModifier = hit.multiplier;
    }
    const each = calculator.calculators;
    for (const one of each) one.bluntTrauma = hit.blunt_override;
    answers.push({
      where: calculator.hitLocation,
      basic: calculator.basicDamage,
      points: calculator.pointsToApply,
      effects: calculator.effects,
      rolls: each.map((one) => ({
        damage: one.effectiveDamage,
        penetrating: one.penetratingDamage,
        injury: one.injury,
        points: one.pointsToApply,
        is_major: one.isMajorWound,
      })),
    });
  }
  return answers;

  async function showing(faces, roll) {
    const { loadedFaces } = await import("/stand-in/dice.js");
    loadedFaces.push(...faces);
    await roll();
    loadedFaces.length = 0;
  }
}
