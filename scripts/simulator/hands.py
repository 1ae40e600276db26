"""Making a roll: the dice, the bucket, and the sheet, link or button that it is made from."""

from random import Random
from typing import Any, Literal, NamedTuple

from scripts.simulator.acts import Act
from scripts.simulator.cast import Combatant
from scripts.simulator.marks import Marks
from scripts.simulator.meant import MeantBlow, Roll
from scripts.simulator.oracle import owed_to_defense
from scripts.simulator.room import Room
from sunder_bridge.protocol.events import AskedRoll, DamageRoll, Modifier, SuccessRoll
from sunder_bridge.protocol.prompts import Button, Prompt
from sunder_bridge.sheets import Use
from sunder_rules import Damage
from sunder_rules.model.success import check

Kind = Literal["attack", "parry", "block", "dodge"]


class WayToDefend(NamedTuple):
    """A way to defend."""

    kind: Kind
    use: Use | None = None


class Click(NamedTuple):
    """A button, and the prompt that it is on."""

    prompt: Prompt
    button: Button


def otf_of(kind: str, use: Use | None) -> str:
    """Writes a row's roll as Game Aid does."""
    if use is None:
        return "Dodge"
    letter = ("R" if use.mode.ranged else "M") if kind == "attack" else kind[0].upper()
    return f'{letter}:"{use.mode.label}"'


def damage_roll(damage: Damage, total: int, use: Use | None) -> DamageRoll:
    """Makes a damage roll as Game Aid reports it. With no row, it was typed."""
    return DamageRoll(
        kind="damage",
        label=use and use.mode.label,
        row=use and use.mode.row_key,
        formula=f"{damage.dice}d{damage.adds:+}".removesuffix("+0"),
        total=max(total, int(damage.type != "cr")),
        damage_type=damage.type,
    )


def _with_sunders_modifiers(by: Combatant, dice: SuccessRoll) -> SuccessRoll:
    owed = Marks.of(by.token).owed(dice.kind, dice.label)
    added = [Modifier(value=each["value"], label=each["label"], id=each.get("id")) for each in owed]
    target = dice.target + sum(modifier.value for modifier in added)
    return dice.model_copy(update={"target": target, "modifiers": [*dice.modifiers, *added]})


def _rerolled(dice: SuccessRoll | DamageRoll, otf: str) -> SuccessRoll | DamageRoll | AskedRoll:
    """Luck's button may roll bare dice in place of the row."""
    if otf == "Dodge" or otf[1:2] == ":":
        return dice
    if isinstance(dice, DamageRoll):
        return dice.model_copy(update={"label": None, "row": None})
    return AskedRoll(kind="asked", total=dice.total)


class Hands:
    """Throws dice, and puts them in the chat."""

    def __init__(self, room: Room, random: Random, *, bucket: bool) -> None:
        self._room, self._random, self._bucket = room, random, bucket
        self._thrown: dict[Roll, tuple[list[int], dict[str, int]]] = {}

    def attack(self, blow: MeantBlow, use: Use, declared: int = 0) -> Roll:
        """Throws an attack, which nobody sees until it is shown."""
        roll = self._success(blow.attacker, "attack", use, use.mode.level or 0, blow.modifiers)
        roll.blow, roll.owed = blow, declared
        return roll

    def defense(
        self, by: Combatant, guard: WayToDefend, blow: MeantBlow | None, modifiers: dict[str, int]
    ) -> Roll:
        """Throws a defense."""
        mode = guard.use and guard.use.mode
        score = (mode.parry if guard.kind == "parry" else mode.block) if mode else by.sheet.dodge
        roll = self._success(by, guard.kind, guard.use, score or 0, modifiers)
        if blow:
            marks = Marks.of(by.token)
            roll.blow, roll.owed = blow, owed_to_defense(blow, roll, marks)
            if feint := blow.feint:
                owed = marks.owed(guard.kind, roll.dice.label)
                shown = -sum(each["value"] for each in owed if "feint" in each["label"].lower())
                if shown and feint.least <= shown <= feint.most:
                    feint.least = feint.most = shown
                roll.owed -= feint.least
        return roll

    def damage(self, by: Combatant, damage: Damage, use: Use | None, blow: MeantBlow | None) -> Roll:
        """Throws damage, from a row or typed."""
        faces = self._faces(damage.dice)
        roll = Roll(by, damage_roll(damage, sum(faces) + damage.adds, use), use, blow)
        self._thrown[roll] = faces, {}
        return roll

    def show(self, roll: Roll, meant: str, *, click: Click | None = None, link: Roll | None = None) -> None:
        """Puts a roll in the chat: from the sheet, a button, or the damage link under an attack."""
        if isinstance(roll.dice, SuccessRoll) and self._bucket:
            roll.dice = _with_sunders_modifiers(roll.by, roll.dice)
        room, dice = self._room, roll.dice
        faces, modifiers = self._thrown[roll]
        stamp: dict[str, Any] = {"parent": link.message} if link else {}
        how = f" by the link on {link.message}" if link else ""
        if isinstance(dice, DamageRoll):
            otf = otf_of("damage", roll.use) if roll.use else f"{dice.formula} {dice.damage_type}"
            result = f"{dice.total} {dice.damage_type}"
        else:
            otf = otf_of(dice.kind, roll.use)
            listed = "".join(f" ({each.value:+} {each.label})" for each in dice.modifiers)
            result = f"{dice.total} against {dice.target}{listed}"
        act = Act("roll", "", text=otf, on=link.message if link else None, faces=faces, modifiers=modifiers)
        if click:
            stamp = {"exchange": click.button.exchange, "die": click.button.die}
            stamp["luck"] = act.rerolled = bool(click.button.rerolls)
            act.on, act.label = click.prompt.message or click.prompt.card, click.button.label
            how = f" by the button {act.label} on {act.on}"
        sent: SuccessRoll | DamageRoll | AskedRoll = dice
        if click and click.button.rerolls:
            sent = _rerolled(dice, click.button.otf or "")
        roll.has_link = sent.kind == "attack" and check(sent.total, sent.target).passed
        roll.target = target = room.targets.get(roll.by.user.id)
        aimed = f", targeting {target.name if target else 'nobody'}" if roll.part != "defense" else ""
        act.told = f"{roll.by.name} rolls {otf}{how}{aimed}: {result} ({meant})"
        room.begin(act)
        room.post(roll, sent, **stamp)

    def _faces(self, count: int) -> list[int]:
        return [self._random.randint(1, 6) for _ in range(count)]

    def _success(self, by: Combatant, kind: Kind, use: Use | None, base: int, own: dict[str, int]) -> Roll:
        label, faces = use and use.mode.label, self._faces(3)
        modifiers = [Modifier(value=value, label=words) for words, value in own.items()]
        dice = SuccessRoll(
            kind=kind,
            label=label,
            row=use and use.mode.row_key,
            ranged=bool(use and use.mode.ranged),
            target=base + sum(modifier.value for modifier in modifiers),
            total=sum(faces),
            modifiers=modifiers,
        )
        roll = Roll(by, dice, use, score=base + sum(own.values()))
        self._thrown[roll] = faces, own
        return roll
