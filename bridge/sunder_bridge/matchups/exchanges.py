"""One character's attack on another, against each defense that the other has. Exact odds start here."""

from typing import NamedTuple

from sunder_bridge.matchups.tactics import (
    AttackOption,
    block_of,
    blow_with,
    db_of,
    listed_db,
    parry_of,
    repertoire,
    shield_of,
    striking_parts,
)
from sunder_bridge.sheets import Item, Sheet, SheetError, Use, make_fighter
from sunder_bridge.text.message import Message
from sunder_rules import Attack, Defense, DefenseKind, Exchange, allows_defense
from sunder_rules.book.modifiers import adjusted_defense, parry_modifier, to_hit_location


class Matchup(NamedTuple):
    """One attack, as an exchange for each defense against it.

    `attacking` and `guarding` are what each holds in the `weapon` slot, for laying wear over.
    """

    label: str
    exchanges: dict[DefenseKind, Exchange]
    attacking: Item | None
    attacker_shield: Item | None
    guarding: Item | None
    defender_shield: Item | None


def matchup(
    attacker: Sheet,
    defender: Sheet,
    attack: Use | str | None = None,
    *,
    parrying: Item | None = None,
    without: frozenset[str] = frozenset(),
    location: str = "torso",
) -> Matchup:
    """Build the exchanges for dodge, block, parry and clashing_parry, as far as the defender has them.

    `attack` is a row or a roll's label; by default, the best melee attack. `parrying` defaults to the
    defender's best weapon. `without` holds the ids of the defender's items that are broken or dropped.
    Both are unhurt, with gear as new.
    Raises SheetError for an attack or a location that the sheets lack.
    """
    blow = _blow(attacker, defender, attack)
    armor = defender.armor_at(location)
    if armor is None and location != "torso":
        places = tuple(each.where for each in defender.armor) or Message("odds-none")
        raise SheetError(
            Message("odds-no_location", name=defender.name, typed=repr(location[:40]), places=places)
        )
    place = armor.location if armor else "torso"
    ranged = blow.item is not None and blow.item.missile is not None
    strike = Attack(
        blow.skill + to_hit_location(place),
        blow.motion,
        blow.damage,
        location=place,
        using="shield" if blow.item and blow.item.shield else "weapon",
        ranged=ranged,
        missile=(blow.item.missile if blow.item else None) or "shot",
        limb=None if ranged else blow.limb,
    )
    guard = _guard(defender, attacker, parrying, without)
    shield = None if guard.two_handed else shield_of(defender)
    shield = None if shield and shield.id in without else shield
    own_shield = None if blow.two_handed else shield_of(attacker)
    striker = make_fighter(attacker, blow.item, blow.mode, shield=own_shield)
    target = make_fighter(
        defender, guard.item, guard.mode, shield=shield, location=location, damage_type=blow.damage.type
    )
    sides = (
        striker._replace(current_hp=attacker.hp, body=striking_parts(attacker, blow)),
        target._replace(current_hp=defender.hp),
    )
    exchanges = {
        each.kind: Exchange(*sides, strike, each) for each in _defenses(defender, guard, shield, strike)
    }
    return Matchup(blow.label, exchanges, blow.item, own_shield, guard.item, shield)


def _blow(attacker: Sheet, defender: Sheet, attack: Use | str | None) -> AttackOption:
    if attack is None:
        return repertoire(attacker, defender)[0]
    use = attacker.find_mode(attack) if isinstance(attack, str) else attack
    if use and (blow := blow_with(attacker, *use)):
        return blow
    labels = dict.fromkeys(mode.label for item in attacker.items for mode in item.modes if mode.damage)
    listed = tuple(labels) or Message("odds-none")
    asked = use.mode.label if use else str(attack)[:40]
    raise SheetError(Message("odds-no_attack", name=attacker.name, typed=repr(asked), attacks=listed))


def _guard(defender: Sheet, attacker: Sheet, parrying: Item | None, without: frozenset[str]) -> AttackOption:
    blows = [
        blow
        for blow in repertoire(defender, attacker)
        if not (blow.armed and blow.item and blow.item.id in without)
    ]
    if parrying is None or parrying.id in without:
        return blows[0]
    usual = (blow for blow in blows if blow.item and blow.item.id == parrying.id)
    others = filter(None, (blow_with(defender, parrying, mode) for mode in parrying.modes))
    return next(usual, None) or next(others, blows[0])


def _defenses(defender: Sheet, guard: AttackOption, shield: Item | None, attack: Attack) -> list[Defense]:
    def score(kind: DefenseKind, listed: int) -> int:
        thrown = attack.ranged and attack.missile == "thrown"
        return adjusted_defense(kind, listed - listed_db(defender), db=db_of(shield), thrown=thrown)

    defenses = [Defense("dodge", score("dodge", defender.dodge))]
    if block := block_of(shield):
        defenses.append(Defense("block", score("block", block)))
    if (parry := parry_of(guard)) and guard.item:
        defenses.append(Defense("parry", score("parry", parry), guard.skill, guard.damage))
        swings = [mode for mode in guard.item.modes if mode.motion == "swing" and mode.damage]
        if swing := next((mode for mode in swings if mode.two_handed == guard.two_handed), None):
            modifier = parry_modifier(
                "clashing_parry", parry, clashing_parry=guard.item.training.clashing_parry
            )
            clashing = score("clashing_parry", parry + modifier)
            defenses.append(Defense("clashing_parry", clashing, swing.level or guard.skill, swing.damage))
    return [defense for defense in defenses if allows_defense(attack, defense.kind)]
