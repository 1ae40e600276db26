/** Reads Game Aid's modifier bucket. */

/**
 * What this user has put there for the next roll. Tagged entries are left out, since the server knows those.
 * @returns {Protocol.Modifier[]}
 */
export function inTheBucket() {
  // Commands must work even where Game Aid has moved its bucket.
  const entries = GURPS.ModifierBucket?.modifierStack?.modifierList ?? [];
  return entries.filter(({ tagged }) => !tagged).map(({ modint, desc }) => ({ value: modint, label: desc }));
}
