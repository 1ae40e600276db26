"""What a blow does to the sheets, by the rules alone. Nothing of Sunder's table is used."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from scripts.simulator.marks import BEATEN, CONDITIONS, HP, Mark, Marks, Spot
from scripts.simulator.meant import Facts, MeantBlow, Roll
from sunder_bridge.protocol.events import DamageRoll
from sunder_bridge.sheets import Item, Sheet, make_fighter
from sunder_bridge.state.interface import DieKey, Roller
from sunder_rules import (
    Answer,
    Attack,
    Damage,
    Defense,
    DefenseKind,
    Exchange,
    Fighter,
    Grip,
    Remnant,
    Request,
    SideOutcome,
    Slot,
    State,
    make_rules,
    remnant_roll,
    resolve,
    worn,
)
from sunder_rules.book.modifiers import retain_weapon_modifier
from sunder_rules.book.remnants import remnant_damage

SWITCHES = dict.fromkeys(
    ("death_checks", "consciousness_rolls", "stun_recovery", "reeling", "crippled_grip"), False
)
"""What follows a wound rests on the order of the GM's clicks and not on pairing, so it is switched off."""
_RULES = make_rules("standard", SWITCHES)
_GRIPS: tuple[Grip, ...] = ("one_hand", "two_hands")
_DEFENSES: dict[str, DefenseKind] = {"parry": "parry", "block": "block", "dodge": "dodge"}


@dataclass
class BlowHarm:
    """All that one blow does."""

    facts: Facts
    losses: dict[Spot, int] = field(default_factory=dict)
    marks: set[Mark] = field(default_factory=set)
    shock: int = 0


class ItemWear(NamedTuple):
    """An item's wear, as the rules read it."""

    lost: int
    state: State
    remnant: Remnant | None


def wear_on(marks: Marks, item: Item) -> ItemWear:
    """Reads one item's wear."""
    found = next((wear for wear in marks.wear if wear["id"] == item.id), {})
    return ItemWear(found.get("lost", 0), found.get("state", "sound"), found.get("remnant"))


def _shield_ready(sheet: Sheet, marks: Marks) -> bool:
    return bool(sheet.shields) and not any(mark.spot.thing == sheet.shields[0].id for mark in marks.marks)


def owed_to_defense(blow: MeantBlow, roll: Roll, marks: Marks) -> int:
    """Adds up what a defense is owed, but for a feint's margin."""
    # These follow from the sheet. Those that follow from which attack it is are not taken on trust.
    owed = sum(
        int(modifier["value"])
        for modifier in marks.owed(roll.dice.kind, roll.dice.label)
        if "shield" in modifier["label"] or "beaten" in modifier["label"]
    )
    sheet = roll.by.sheet
    if blow.aim != "strike" and _shield_ready(sheet, marks) and (shield := sheet.shields[0].shield):
        owed -= shield.db
    if blow.aim == "beat" and roll.use and roll.use.item.breakable:
        training = roll.use.item.training
        owed += retain_weapon_modifier(training.level or 0, training.retain_weapon)
    return owed


class _KnownDice:
    """The table's rolls, and for the rest, the dice that Sunder would throw for a ruling of that number."""

    def __init__(self, rolled: dict[str, Answer], roller: Roller, number: int) -> None:
        self._rolled, self._roller, self._number = rolled, roller, number

    def roll(self, request: Request) -> Answer:
        if request.name in self._rolled:
            return self._rolled[request.name]
        name = f"{request.name}.{request.occurrence + 1}" if request.occurrence else request.name
        faces = self._roller(DieKey(self._number, name, 0), request.formula.dice)
        return request.formula.total(sum(faces))


def _as_worn(fighter: Fighter, marks: Marks, items: dict[Slot, Item]) -> Fighter:
    prone = "prone" in marks.statuses
    return fighter._replace(
        weapon=fighter.weapon and worn(fighter.weapon, wear_on(marks, items["weapon"])),
        shield=fighter.shield and worn(fighter.shield, wear_on(marks, items["shield"])),
        prone=prone,
        pinned=prone,
    )


def _damage(blow: MeantBlow, rolled: Roll | None, marks: Marks) -> tuple[Damage, int | None]:
    """The blow's damage, and the table's total for it. The roll's type wins over the row's."""
    written = now = blow.use.mode.damage if blow.use else None
    if blow.use and written and (remnant := wear_on(marks, blow.use.item).remnant):
        sheet = blow.attacker.sheet
        now = remnant_damage(remnant, written, blow.use.mode.motion, swing=sheet.swing, thrust=sheet.thrust)
    if rolled is None or not isinstance(rolled.dice, DamageRoll):
        return now or Damage(1), None
    if written and now and now != written:
        return now, remnant_roll(rolled.dice.total, whole=written, remnant=now)
    kind = Damage.parse(f"1d {rolled.dice.damage_type}").type
    return (now or Damage(1))._replace(type=kind), rolled.dice.total


def _guards(blow: MeantBlow, roll: Roll | None, marks: Marks) -> Iterator[tuple[Defense, Item]]:
    """Each way to read the defense, with the weapon that is then in the defender's hand."""
    sheet = blow.defender.sheet
    held = [item for item in sheet.items if item.role in ("weapon", "ranged", "natural") and item.weapon]
    if roll is None:
        yield from ((Defense(), item) for item in held)
        return
    parried_with = roll.use.item if roll.use and roll.dice.kind == "parry" else None
    score = roll.score + owed_to_defense(blow, roll, marks)
    for penalty in range(blow.feint.least, blow.feint.most + 1) if blow.feint else (0,):
        defense = Defense(
            _DEFENSES[roll.dice.kind], score - penalty, shield_counts=_shield_ready(sheet, marks)
        )
        if parried_with and (parried_with.breakable or blow.aim == "strike"):
            yield defense, parried_with
        elif not parried_with:
            yield from ((defense, item) for item in held)
        elif not roll.check.passed:
            # A bare hand has failed to guard the weapon. The rules leave open whether its margin counts.
            yield from product((defense, Defense()), held)


def _note(harm: BlowHarm, marks: Marks, items: dict[Slot, Item], fate: SideOutcome) -> None:
    body = Spot(marks.token, HP)
    harm.losses[body] = fate.injury
    harm.marks |= {Mark(body, status) for name, status in CONDITIONS.items() if getattr(fate, name)}
    harm.marks |= {Mark(body, BEATEN)} if fate.penalty else set()
    for slot, item in items.items():
        if after := getattr(fate, slot):
            spot = Spot(marks.token, item.id)
            harm.losses[spot] = after.lost - wear_on(marks, item).lost
            harm.marks |= {Mark(spot, after.state), Mark(spot, after.hold)}


def harms(
    blow: MeantBlow, facts: Facts, found: tuple[Marks, Marks], roller: Roller, numbers: Iterable[int]
) -> Iterator[BlowHarm]:
    """Gives each outcome that these rolls allow, if the blow found the two sheets like this.

    There are several only where nobody's meaning decides: the ruling's number, which seeds Sunder's own dice,
    and what the defender was holding, and how.
    """
    use, attack, (striker_marks, target_marks) = blow.use, blow.attack, found
    if blow.is_feint or (use and not attack) or (blow.hit and not (facts.defense or facts.undefended)):
        return
    stopped = facts.defense is not None and facts.defense.check.passed
    sunders = (stopped or blow.aim == "beat") and (blow.sunder_may_roll or not facts.damage)
    sources: list[tuple[Roll | None, bool]] = [(facts.damage, False)]
    sources += [(None, True)] if sunders and blow.spell_dice == 1 else []

    swung: dict[Slot, Item] = {"shield" if use.item.shield else "weapon": use.item} if use else {}
    swung = {slot: item for slot, item in swung.items() if item.gear}
    striker = make_fighter(blow.attacker.sheet, use.item if use and swung else None, use and use.mode)
    striker = _as_worn(striker, striker_marks, swung)
    sheet = blow.defender.sheet
    guards = list(_guards(blow, facts.defense, target_marks))
    for (rolled, own), number, (defense, held), grip in product(sources, numbers, guards, _GRIPS):
        damage, total = _damage(blow, rolled, striker_marks)
        items: dict[Slot, Item] = {"weapon": held}
        if sheet.shields:
            items["shield"] = sheet.shields[0]
        target = make_fighter(
            sheet,
            held,
            shield=items.get("shield"),
            location=blow.location,
            damage_type=damage.type,
            grip=grip,
        )
        made = Attack(
            attack.score + attack.owed if attack else None,
            use.mode.motion if use else "thrust",
            damage,
            blow.aim,
            location=blow.location,
            using="shield" if "shield" in swung else "weapon",
            ranged=bool(use and use.mode.ranged),
            missile=(use and use.item.missile) or "shot",
        )
        totals: dict[str, Answer] = {} if own else {"damage": total}
        totals |= {roll.part: roll.dice.total for roll in (attack, facts.defense) if roll}
        totals |= {"attack": "pass"} if blow.forced else {}
        exchange = Exchange(striker, _as_worn(target, target_marks, items), made, defense)
        outcome = resolve(exchange, _RULES, _KnownDice(totals, roller, number))
        harm = BlowHarm(facts, shock=abs(outcome.defender.shock))
        _note(harm, striker_marks, swung, outcome.attacker)
        _note(harm, target_marks, items, outcome.defender)
        yield harm
