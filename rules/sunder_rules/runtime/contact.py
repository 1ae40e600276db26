"""What the rival models of parrying and blocking have in common: what each is told, and what it answers."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from sunder_rules.model.damage import Damage
from sunder_rules.model.exchange import Attack, CriticalHit
from sunder_rules.model.gear import Layer
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

DAMAGE_ROLL = RollSpec("damage")

_ROLLED = Note("damage.rolled", "B378", PUBLIC)
_FIXED = Note("damage.fixed", "B378", PUBLIC)
_MOST = Note("damage.most", "A2", PUBLIC)
_LEAST = Note("damage.least", "A2", PUBLIC)
_MAXIMUM = Note("damage.maximum", "B556", PUBLIC)
_MULTIPLIED = Note("damage.multiplied", "B378", PUBLIC)
_HALVED = Note("damage.halved", "B378", PUBLIC)
_BLAST = Note("damage.blast", "B414", PUBLIC)

_CRITICAL_TIMES: dict[CriticalHit | None, int] = {"double": 2, "triple": 3}

Force = Literal["rolled", "most", "least"]


class Meeting(NamedTuple):
    """A successful defense, as a model is told of it."""

    guards: tuple[HeldItem, ...]
    """What met the blow: one item, or the two of a Cross Parry. The model settles the fate of each."""
    square: bool
    """Whether the defense fell in the model's band, where the item takes the blow."""
    shift: int = 0
    """For a model that `uses_margins`, the attack's margin less the defense's."""
    force: Force = "rolled"
    clashed: bool = False
    """Whether the strike of a Clashing Parry landed."""


class Recoil(NamedTuple):
    """What a blow does to the item that made it."""

    injury: int = 0
    strain: int | None = None
    """Under `broken_blade`, the target of its roll to stay whole."""

    def and_then(self, other: "Recoil") -> "Recoil":
        """Combine two recoils of one blow: the injuries add up, and the harder roll stands."""
        if other is NO_RECOIL:
            return self
        strains = [strain for strain in (self.strain, other.strain) if strain is not None]
        return Recoil(self.injury + other.injury, min(strains, default=None))


NO_RECOIL = Recoil()


class Contact(NamedTuple):
    """A model's answer."""

    held: bool = True
    basic: int | None = None
    """The attack's basic damage, if the model rolled it."""
    recoil: Recoil = NO_RECOIL
    pushes: bool = False
    """Whether the blow's knockback reaches the defender."""
    through: int = 0
    """Damage that goes on to the defender although the defense held."""
    gone: tuple[HeldItem, ...] = ()
    """The guards that were destroyed."""
    can_bind: bool = True
    """False if the parrying weapon broke or was knocked away."""
    stopped_by: HeldItem | None = None
    """The guard that took the blow squarely and gave no ground, on which the attacking item may break."""


CLEAN = Contact()


class ContactModel(ABC):
    """A rule for what a parry or block costs. It overrides `meet`, and whatever else it changes."""

    takes_db_saves = False
    """As a shield model, it takes over any defense that succeeds only by the shield's DB."""
    uses_margins = False
    """It needs the margins of both rolls, as a Meeting's `shift`."""
    has_weight_limit = False
    """As a parry model, it lets nothing parry an attack that outweighs Basic Lift (B376)."""
    repairs_as_first_aid = False
    """The items that it governs are repaired as A2 has it."""

    @abstractmethod
    def meet(self, resolver: Resolver, meeting: Meeting) -> Contact:
        """Settle a successful defense, and the fate of each item that made it."""

    def threshold(self, resolver: Resolver, guards: tuple[HeldItem, ...]) -> int | None:
        """Find the highest margin of a parry at which the blow lands squarely, or None if it never does."""
        return None

    def on_landing(self, resolver: Resolver, basic: int, struck: HeldItem | tuple[Layer, ...]) -> Recoil:
        """Find, as a parry model, what landing on an item or on armor does to the attacking item."""
        return NO_RECOIL


def basic_damage(resolver: Resolver, force: Force = "rolled", *, hit: int = 0) -> int:
    """Roll or set the basic damage of one hit. It is found once in an exchange, and handed on from there."""
    attack = resolver.attack
    damage = attack.damage
    formula = damage.formula
    if attack.critical == "maximum":
        basic = damage.basic(formula.highest)
        resolver.note(_MAXIMUM, "attacker", basic=basic, type=damage.type)
    elif force == "rolled" and damage.dice:
        basic = resolver.roll(DAMAGE_ROLL, "attacker", formula, damage.basic, occurrence=hit)
        resolver.note(_ROLLED, "attacker", DAMAGE_ROLL, basic=basic, type=damage.type)
    else:
        basic = damage.basic(formula.lowest if force == "least" else formula.highest)
        note = _FIXED if force == "rolled" else _MOST if force == "most" else _LEAST
        resolver.note(note, "attacker", basic=basic, type=damage.type)
    if (times := _times(attack)) != 1:
        basic *= times
        resolver.note(_MULTIPLIED, "attacker", times=times, basic=basic)
    return weaken(resolver, damage, basic)


def weaken(resolver: Resolver, damage: Damage, basic: int) -> int:
    """Divide basic damage for a blast's distance (B414), or else halve it beyond 1/2D (B378)."""
    attack = resolver.attack
    basic = _at_range(attack, damage, basic)
    if attack.explosion:
        resolver.note(_BLAST, "attacker", yards=attack.explosion, by=3 * attack.explosion, basic=basic)
    elif attack.half_damage:
        resolver.note(_HALVED, "attacker", basic=basic)
    return basic


def most_damage(attack: Attack) -> int:
    """Find the highest basic damage that `basic_damage` can give."""
    damage = attack.damage
    return _at_range(attack, damage, damage.basic(damage.formula.highest) * _times(attack))


def _at_range(attack: Attack, damage: Damage, basic: int) -> int:
    if attack.explosion:
        return basic // (3 * attack.explosion)
    return damage.basic(basic // 2) if attack.half_damage else basic


def _times(attack: Attack) -> int:
    return attack.multiplier * _CRITICAL_TIMES.get(attack.critical, 1)


def two_handed(resolver: Resolver, guards: tuple[HeldItem, ...]) -> bool:
    """Say whether the defender has two hands behind his parry."""
    return (
        resolver.defender.grip != "one_hand" or resolver.defense.kind == "supported_parry" or len(guards) > 1
    )
