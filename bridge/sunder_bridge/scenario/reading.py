"""Reads one scenario into the values that the rules take."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from sunder_bridge.scenario.faults import field_error, missing, shown
from sunder_bridge.scenario.models import (
    AttackForm,
    BodyPartForm,
    CommonForm,
    DefenseForm,
    ExchangeForm,
    FighterForm,
    LayerForm,
    RepairScenarioForm,
)
from sunder_rules import (
    Attack,
    BodyPart,
    Damage,
    Defense,
    Exchange,
    FieldError,
    Fighter,
    Forced,
    Layer,
    Repair,
    Rules,
    RulesError,
    Shield,
    Side,
    Weapon,
    make_rules,
)
from sunder_rules.book.modifiers import defense_score
from sunder_rules.model.damage import MAX_FOLLOW_UPS
from sunder_rules.switches import word

Totals = dict[str, int | Forced | list[int | Forced]]
FormT = TypeVar("FormT", bound=CommonForm)


class Scenario(NamedTuple):
    """An exchange or a repair, with its rules and the dice that it fixes."""

    subject: Exchange | Repair
    rules: Rules
    dice: Totals
    id: str | int | None = None

    @property
    def unknown_words(self) -> list[str]:
        """The words after a damage type, the attack's or the defense's, that the rules do not know."""
        if not isinstance(self.subject, Exchange):
            return []
        damages = filter(None, (self.subject.attack.damage, self.subject.defense.damage))
        return list(dict.fromkeys(word for damage in damages for word in damage.unknown_words))


def read_scenario(document: object) -> Scenario:
    """Read one JSON value as a scenario.

    Raises RulesError. A test case, which holds its scenario under `scenario`, is read as that.
    """
    if isinstance(document, RulesError):
        raise document
    if isinstance(document, dict) and isinstance(document.get("scenario"), dict):
        document = {"id": document.get("id"), **document["scenario"]}
    if not isinstance(document, dict):
        raise RulesError(f"a scenario is an object with attacker, defender and attack, not {shown(document)}")
    form: CommonForm
    subject: Exchange | Repair
    if "repair" in map(word, document):
        form = _validated(RepairScenarioForm, document)
        job = form.repair.given()
        subject = Repair(_fighter(form.defender, "defender"), job.pop("item"), **job)
    else:
        form = _validated(ExchangeForm, document)
        subject = _exchange(form)
    return Scenario(subject, _rules(form.rules or {}), _totals(form.dice or {}), form.id)


def _validated(form: type[FormT], document: object) -> FormT:
    try:
        return form.model_validate(document)
    except ValidationError as error:
        raise field_error(form, error) from None


def _rules(fields: Mapping[str, object]) -> Rules:
    switches = {word(name): value for name, value in fields.items() if value is not None}
    preset = switches.pop("preset", "standard")
    return make_rules(preset if isinstance(preset, str) else shown(preset), switches)


def _totals(fields: Mapping[str, object]) -> Totals:
    return {
        word(name): [_total(name, each) for each in value] if isinstance(value, list) else _total(name, value)
        for name, value in fields.items()
        if value is not None
    }


def _total(name: str, value: object) -> int | Forced:
    text = word(value) if isinstance(value, str) else ""
    if text == "pass" or text == "fail":
        return "pass" if text == "pass" else "fail"
    if text.removeprefix("-").isdecimal() and len(text) < 12:
        return int(text)
    if type(value) is int or (type(value) is float and value.is_integer()):
        return int(value)
    raise FieldError(
        f"dice.{name[:40]}", f'takes a whole number, "pass", "fail" or a list of them, not {shown(value)}'
    )


def _exchange(form: ExchangeForm) -> Exchange:
    attacker, defender = _fighter(form.attacker, "attacker"), _fighter(form.defender, "defender")
    attack = _attack(form.attack, attacker, defender)
    return Exchange(attacker, defender, attack, _defense(form.defense or DefenseForm(), defender, attack))


def _fighter(form: FighterForm, side: Side) -> Fighter:
    fields = form.given()
    if not (form.st or form.hp):
        raise FieldError(f"{side}.st", "takes a whole number from 1 to 10,000, or 0 when hp is given")
    for slot, weapon in (("weapon", form.weapon), ("second_weapon", form.second_weapon)):
        if weapon is None:
            continue
        if weapon.kind != "natural" and not weapon.weight:
            raise FieldError(
                f"{side}.{slot}.weight", "takes pounds above 0; only a natural weapon may have none"
            )
        if weapon.remnant and weapon.state != "broken":
            raise FieldError(f"{side}.{slot}.remnant", 'is for a weapon whose state is "broken"')
        fields[slot] = Weapon(**weapon.given())
    if form.shield:
        fields["shield"] = Shield(**form.shield.given())
    for name in ("armor", "arm_armor"):
        if name in fields:
            fields[name] = _layers(fields[name])
    return Fighter(**fields)._replace(body=tuple(map(_part, form.body or ())))


def _part(form: BodyPartForm) -> BodyPart:
    return BodyPart(**form.given())._replace(armor=_layers(form.armor or []), rolls=tuple(form.rolls or ()))


def _layers(forms: list[LayerForm]) -> tuple[Layer, ...]:
    return tuple(Layer(**layer.given()) for layer in forms)


def _attack(form: AttackForm, attacker: Fighter, defender: Fighter) -> Attack:
    fields = form.given()
    if fields.pop("hits", False):
        fields["skill"] = None
    if form.missile:
        fields.setdefault("ranged", True)
    if form.kind == "disarm" or fields.get("ranged"):
        fields.setdefault("motion", "thrust")
    if form.kind == "disarm":
        fields.setdefault("damage", Damage(0))
    for name in ("skill", "motion", "damage"):
        if name not in fields:
            raise missing(ExchangeForm, f"attack.{name}")
    if follow_up := fields.pop("follow_up", None):
        carried = (*fields["damage"].follow_ups, follow_up._replace(follow_ups=()), *follow_up.follow_ups)
        if len(carried) > MAX_FOLLOW_UPS:
            problem = f"makes {len(carried)} follow-ups in all; an attack takes up to {MAX_FOLLOW_UPS}"
            raise FieldError("attack.follow_up", problem)
        fields["damage"] = fields["damage"]._replace(follow_ups=carried)
    if form.location == "random":
        if not any(part.rolls for part in defender.body):
            raise missing(ExchangeForm, "defender.body", "a random location is rolled on its `rolls`")
        fields |= {"location": "torso", "random_location": True}
    bare = attacker.weapon is None or attacker.weapon.kind == "natural"
    if bare and form.using in (None, "weapon") and not (fields.get("ranged") or form.slam):
        fields.setdefault("limb", "hand")
    attack = Attack(**fields)
    if attack.using != "weapon" and getattr(attacker, attack.using) is None:
        raise missing(ExchangeForm, f"attacker.{attack.using}", "the attack is made with it")
    if attack.kind != "strike" and getattr(defender, attack.at) is None:
        raise missing(ExchangeForm, f"defender.{attack.at}", f"the {attack.kind} is aimed at it")
    return attack


# What each kind of defense cannot do without.
_NEEDS = {
    "block": ("defender.shield",),
    "supported_parry": ("defender.weapon",),
    "cross_parry": ("defender.weapon", "defender.second_weapon"),
    "clashing_parry": ("defender.weapon", "defense.skill", "defense.damage"),
}


def _defense(form: DefenseForm, defender: Fighter, attack: Attack) -> Defense:
    fields = form.given()
    retreat, technique = fields.pop("retreat", False), fields.pop("technique", None)
    if retreat and form.kind == "clashing_parry":
        raise FieldError("defense.retreat", "takes only false for a Clashing Parry, which allows no retreat")
    if form.skill is None and defender.skill is not None:
        fields["skill"] = defender.skill
    defense = Defense(**fields)
    if defense.kind != "none" and form.score is None:
        if defense.kind == "dodge" or defender.skill is None:
            raise missing(ExchangeForm, "defense.score")
        score = defense_score(
            defense.kind,
            defender,
            defender.skill,
            against=attack.kind,
            retreat=retreat,
            clashing_parry=technique,
            shield_counts=defense.shield_counts,
        )
        defense = defense._replace(score=score)
    for path in _NEEDS.get(defense.kind, ()):
        owner, name = path.split(".")
        if getattr(defense if owner == "defense" else defender, name) is None:
            raise missing(ExchangeForm, path, f"a {defense.kind} needs it")
    return defense
