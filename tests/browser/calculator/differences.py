"""The kinds of difference between Game Aid's calculator and Sunder. docs/injury-rules.md explains each.

A kind says when it can arise and which figures it can move. A hit is explained only if every figure that
differs is moved by a kind that applies to it.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.browser.calculator.hits import ROWS, Figures, Hit, dr_at

POINTS = ("imp", "pi-", "pi", "pi+", "pi++")
HEAD_OR_VITALS = ("Skull", "Eye", "Face", "Vitals")
EFFECTS = {"shock", "major_wound", "crippled", "knockdown"}
INJURY = {"injury", *EFFECTS}
EVERYTHING = {"knockback", *INJURY}


class Pair(NamedTuple):
    """One hit, with both answers. `where` and `rolls` are from the calculator's own working."""

    hit: Hit
    theirs: Figures
    ours: Figures
    where: str
    rolls: list

    @staticmethod
    def of(hit, answer, ours):
        effects = {effect["type"]: effect for effect in answer["effects"]}
        penalties = [effects[kind]["modifier"] for kind in ("majorwound", "headvitalshit") if kind in effects]
        theirs = Figures(
            answer["points"] * hit.times,
            effects.get("shock", {}).get("amount", 0),
            "crippling" in effects or any(roll["is_major"] for roll in answer["rolls"]),
            "crippling" in effects,
            effects.get("knockback", {}).get("amount", 0),
            -max(penalties) if penalties else None,
        )
        if hit.direct:
            theirs = Figures(answer["basic"], 0, False, False, 0, None)
        return Pair(hit, theirs, ours, answer["where"], answer["rolls"])

    @property
    def differing(self):
        return {name for name in Figures._fields if getattr(self.theirs, name) != getattr(self.ours, name)}

    @property
    def more(self):
        """How much more injury Sunder finds."""
        return self.ours.injury - self.theirs.injury

    def count(self, test):
        """How many of the hits that are applied pass a test."""
        return self.hit.times * sum(map(test, self.rolls))


class Kind(NamedTuple):
    name: str
    moves: set
    applies: Callable[[Pair], object]


def _split_ignored(pair):
    hit = pair.hit
    if hit.override_dr is not None:
        return False
    if pair.where != "Large-Area":
        return dr_at(hit, pair.where) == 0 < hit.rows[pair.where]["dr"]
    exposed = [row for row, (_, rolls) in ROWS.items() if rolls]
    plain = hit.rows["Torso"]["dr"] + min(hit.rows[row]["dr"] for row in exposed)
    split = dr_at(hit, "Torso") + min(dr_at(hit, row) for row in exposed)
    return (plain + 1) // 2 != (split + 1) // 2


def _typed_multiplier_forgets_the_type(pair):
    hit = pair.hit
    if hit.multiplier is None or not pair.more:
        return False
    stopped = pair.count(lambda roll: not roll["penetrating"])
    rows = ROWS if pair.where == "Large-Area" else [pair.where]
    is_point = hit.type in POINTS or hit.word == "tbb"
    return (
        (stopped and hit.flexible and hit.type in ("cr", "cut", *POINTS) and pair.more > 0)
        or (hit.override_dr is None and any(hit.type in hit.rows[row]["split"] for row in rows))
        or (is_point and pair.more < 0 and (hit.tolerance == "diffuse" or hit.body_hits))
    )


def _reduction_adds_injury(pair):
    added = pair.hit.reduction > 1 and pair.count(
        lambda roll: not roll["penetrating"] and roll["injury"] == 1
    )
    # That 1 also takes the place of any blunt trauma.
    return added and (pair.more == -added or (pair.hit.flexible and pair.more))


def _least_injury(pair):
    lost = pair.count(lambda roll: roll["penetrating"] > 0 == roll["injury"])
    # The calculator then takes the blow for a stopped one, and applies a typed blunt trauma.
    return 0 < pair.more <= lost or (lost and pair.hit.blunt_override and pair.more)


def _comes_off_hp(hit):
    return hit.pool == "hp" or (hit.pool is None and hit.type != "fat")


def _uncapped_limb(pair):
    return pair.where != "Eye" and pair.theirs.crippled and pair.more > 0


KINDS = (
    Kind("A direct hit has effects", EFFECTS, lambda p: p.hit.direct),
    Kind(
        "Knockback alone does no injury",
        INJURY,
        lambda p: p.hit.type == "kb" and p.ours.injury == 0 < p.theirs.injury,
    ),
    Kind(
        "Only a loss of HP has effects",
        EFFECTS,
        lambda p: not _comes_off_hp(p.hit) and p.ours[1:4] == (0, False, False) and p.ours.knockdown is None,
    ),
    Kind("Only a loss of HP is capped", {"injury"}, lambda p: not _comes_off_hp(p.hit) and _uncapped_limb(p)),
    Kind(
        "Fatigue ignores the location",
        INJURY,
        lambda p: p.hit.type == "fat" and p.where not in ("Torso", "Large-Area"),
    ),
    Kind(
        "Damage Reduction adds no injury",
        INJURY,
        _reduction_adds_injury,
    ),
    Kind(
        "What penetrates does at least 1",
        INJURY,
        _least_injury,
    ),
    Kind(
        "Halving leaves at least 1",
        EVERYTHING,
        lambda p: (
            p.hit.half
            and p.hit.type not in ("cr", "kb")
            and 1 in p.hit.rolls
            and (p.more > 0 or p.ours.knockback > p.theirs.knockback)
        ),
    ),
    Kind(
        "1/2D gives no bonus against knockdown",
        {"knockdown"},
        lambda p: p.hit.half and p.ours.knockdown is not None and p.theirs.knockdown == p.ours.knockdown + 3,
    ),
    Kind("Split DR always counts", EVERYTHING, _split_ignored),
    Kind("A typed multiplier keeps the type", INJURY, _typed_multiplier_forgets_the_type),
    Kind(
        "A typed multiplier keeps the knockback",
        {"knockback"},
        lambda p: (
            p.hit.multiplier is not None and p.hit.type in ("cr", "cut", "kb") and not p.theirs.knockback
        ),
    ),
    Kind(
        "Areas escape the Diffuse cap",
        INJURY,
        lambda p: p.hit.tolerance == "diffuse" and p.where == "Large-Area" and p.more > 0,
    ),
    Kind(
        "Nothing Diffuse is crippled",
        INJURY - {"injury", "shock"},
        lambda p: p.hit.tolerance == "diffuse" and p.theirs.crippled and not p.ours.crippled,
    ),
    Kind(
        "The Diffuse cap holds for blunt trauma",
        INJURY,
        lambda p: (
            p.hit.tolerance == "diffuse"
            and p.more < 0
            and p.count(lambda roll: not roll["penetrating"] and roll["points"] > 2)
        ),
    ),
    Kind(
        "Nothing Homogeneous or Diffuse has a tender spot",
        {"knockdown"},
        lambda p: (
            p.hit.tolerance in ("homogeneous", "diffuse")
            and p.where in HEAD_OR_VITALS
            and p.ours.knockdown is None
            and not p.ours.major_wound
        ),
    ),
    Kind(
        "Body Hits finds no vitals where there are none",
        INJURY,
        lambda p: p.hit.tolerance in ("homogeneous", "diffuse") and p.where == "Vitals" != p.hit.where,
    ),
    Kind(
        "Body Hits cripples no torso",
        {"crippled"},
        lambda p: p.hit.body_hits and p.where in ("Torso", "Groin") and not p.ours.crippled,
    ),
    Kind(
        "Body Hits caps a beam",
        {"injury"},
        lambda p: p.hit.body_hits and p.hit.word == "tbb" and p.where in ("Torso", "Groin") and p.more < 0,
    ),
    Kind(
        "Unliving still counts without location wounding",
        INJURY,
        lambda p: (
            p.hit.tolerance == "unliving"
            and not p.hit.location_modifiers
            and p.hit.type in POINTS
            and p.where in ("Skull", "Eye", "Vitals")
            and p.more < 0
        ),
    ),
    Kind(
        "Poison is no worse in the skull",
        {"knockdown"},
        lambda p: p.hit.type == "tox" and p.where == "Skull" and p.ours.knockdown == 0,
    ),
    Kind(
        "A crippled eye is a major wound there",
        {"knockdown"},
        lambda p: (
            p.where == "Eye"
            and p.ours.knockdown == -10
            and p.theirs.crippled
            and not p.count(lambda roll: roll["is_major"])
        ),
    ),
    Kind(
        "A burst's shock is from its total",
        {"shock", "knockdown"},
        lambda p: len(p.rolls) > 1 and p.hit.hp >= 20 and p.ours.shock > p.theirs.shock,
    ),
    Kind(
        "A burst's worst hit sets the knockdown roll",
        {"knockdown"},
        lambda p: (
            p.where in HEAD_OR_VITALS
            and 0 < p.count(lambda roll: roll["is_major"]) < p.hit.times * len(p.rolls)
            and p.ours.knockdown in (-5, -10)
        ),
    ),
    Kind(
        "Each application adds shock",
        {"shock", "knockdown"},
        lambda p: p.hit.times > 1 and p.ours.shock > p.theirs.shock,
    ),
    Kind(
        "Each application adds knockback",
        {"knockback"},
        lambda p: p.ours.knockback == p.hit.times * p.theirs.knockback,
    ),
)


def explain(pair):
    """Gives the kinds that account for a hit's differences, and the figures that none accounts for."""
    kinds, left = [], pair.differing
    for kind in KINDS:
        if left & kind.moves and kind.applies(pair):
            kinds.append(kind.name)
            left = left - kind.moves
    return kinds, left
