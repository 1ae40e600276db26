/** Whose turn it is, the same in every browser: it follows the active scene, not the one being looked at. */

/** @param {string | null | undefined} sceneId */
function combatOn(sceneId) {
  const running = game.combats.filter(
    (combat) => combat.started && (!combat.scene || combat.scene.id === sceneId),
  );
  return running.find((combat) => combat.active) ?? running.at(0);
}

export function turnKey() {
  const gmScene = game.users.activeGM?.viewedScene;
  const scene = game.scenes.active?.id ?? gmScene;
  const combat = combatOn(scene) ?? combatOn(gmScene);
  return (combat ? [scene, combat.id, combat.round, combat.turn] : [scene]).join("/");
}

/** @param {Combat.Implementation} combat */
export function turnOrder(combat) {
  return combat.turns.flatMap((combatant) => combatant.token?.uuid ?? []);
}

/**
 * The turn that a key stands for, which may be over by now.
 * @param {string} key
 * @returns {Protocol.Turn}
 */
export function turnAt(key) {
  const [, combatId, round, turn] = key.split("/");
  const combat = game.combats.get(combatId ?? "");
  if (!combat) return { key };
  return {
    key,
    combat: combat.id,
    round: Math.max(0, parseInt(round) || 0),
    current: combat.turns[parseInt(turn)]?.token?.uuid ?? null,
    order: turnOrder(combat),
  };
}
