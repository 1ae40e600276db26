"""Short runs of acts, which lead where chance seldom does."""

from scripts.trials.fuzzing import acts
from scripts.trials.fuzzing.acts import Act
from scripts.trials.fuzzing.choices import Choices
from scripts.trials.fuzzing.stage import Stage
from sunder_bridge.demo.players import GM, player
from sunder_bridge.protocol.events import Event, User

KNIGHT, OGRE, ARCHER, SPEARMAN, ORC, SECOND_ORC = range(6)
"""Their places on the scene."""


def _says(text: str, seat: int, author: User = GM) -> Act:
    return lambda stage, _: stage.players.command(text, stage.tokens[seat], author=author)


def _turn(seat: int) -> Act:
    return lambda stage, _: stage.players.turn(stage.tokens[seat], stage.table.memory.turn_state.round + 1)


def _given(act: Act, *choices: int) -> Act:
    return lambda stage, _: act(stage, Choices(bytes(choices)))


def _wound(seat: int, total: int) -> tuple[Act, ...]:
    def damage(stage: Stage, _: Choices) -> Event:
        return stage.players.damage(stage.tokens[OGRE], "3d", "cr", total, parent=stage.rolls[0].id)

    return (
        _turn(OGRE),
        lambda stage, _: stage.players.attack(stage.tokens[OGRE], stage.tokens[seat], "Maul (Swung)", 13, 10),
        lambda stage, _: stage.players.defend(stage.tokens[seat], "dodge", None, 9, 14),
        damage,
        _says("apply", seat),
    )


_WORN = (_says("damage sword 5", KNIGHT), _says("set shield broken", KNIGHT))
_LOOTING = (_says("set axe dropped", ORC), _says("take axe", KNIGHT, player("ann")), acts.order)
# The knight's sword gets a new id in an import that keeps the others.
_DOUBTFUL_GEAR = (*_WORN, _given(acts.edit, 0, 1, 0), _says("damage knife 1", KNIGHT), acts.order)
_DRAGGING = (*_WORN, _given(acts.hand, 0, 0, 0, 2), _given(acts.hand, 0, 0, 1, 0), acts.order)
_REPAIRING = (*_WORN, _says("repairs", KNIGHT), _says("repairs roll sword by ysolde", KNIGHT), acts.press)
_REFUSED = (*_wound(SPEARMAN, 11), acts.fail, _says("retry", SPEARMAN), _says("move", SPEARMAN), acts.fail)
_DOWN = (*_wound(KNIGHT, 24), _turn(KNIGHT), acts.press, _turn(ORC), _turn(KNIGHT))
_DYING = (*_wound(ARCHER, 36), _says("force dies", ARCHER), _turn(ARCHER), *_wound(ARCHER, 70))

SKITS: tuple[tuple[Act, ...], ...] = (
    _LOOTING,
    _DOWN,
    _DOUBTFUL_GEAR,
    _REFUSED,
    _DRAGGING,
    _DYING,
    _REPAIRING,
)
