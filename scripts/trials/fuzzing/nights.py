"""Seeded game nights, kept after each event, so that an input can start from any moment of one."""

from functools import cache
from random import Random
from typing import Any

from scripts.trials.fuzzing.acts import ACTS, turn
from scripts.trials.fuzzing.choices import Choices
from scripts.trials.fuzzing.mutation import MARKUP
from scripts.trials.fuzzing.skits import SKITS
from scripts.trials.fuzzing.stage import SharingWorld, Stage
from sunder_bridge import fighters
from sunder_bridge.protocol.settings import DialogSettings, Settings
from sunder_bridge.sheets import DEFAULT_FORMAT
from sunder_bridge.state.interface import WorldSetup, seeded_roller

FIRST_CLIENT = WorldSetup(roller=seeded_roller("fuzz"), salt="salt")
CLIENT = WorldSetup(
    roller=FIRST_CLIENT.roller, salt="salt", prompts=True, wounds=True, actors=True, loot=True
)
EVENTS_A_NIGHT = 48
_NIGHTS = (
    (CLIENT, Settings(), None),
    (CLIENT, Settings(dice="ask", player_odds=True), DialogSettings()),
    (CLIENT, Settings(dice="auto", auto_injury=True, auto_move=True), DialogSettings(sets_reeling=True)),
    (CLIENT, Settings(preset="margins", auto_injury=True), DialogSettings(random_location=True)),
    (
        CLIENT,
        Settings(preset="broken_blade", dice="ask"),
        DialogSettings(shock_next_turn=True, show_math=True),
    ),
    (CLIENT, Settings(preset="book", auto_injury=True), DialogSettings(body_hits=True, public="never")),
    (CLIENT, Settings(injury="game_aid"), DialogSettings(conditional_injury=True)),
    (CLIENT, Settings(preview=True), None),
    (FIRST_CLIENT, Settings(), None),
    (FIRST_CLIENT, Settings(dice="auto", auto_injury=True), None),
)


@cache
def moments() -> list[Stage]:
    """Plays the nights. Play on only from a `fork` of a moment."""
    kept = []
    for seed, (client, settings, dialog) in enumerate(_NIGHTS):
        stage, dice = Stage(_world(settings, dialog), client), Random(seed)
        due = [SKITS[(2 * seed + nth) % len(SKITS)] for nth in range(2)]
        while due or stage.world.ruling < EVENTS_A_NIGHT:
            for act in due.pop() if due and dice.random() < 0.1 else [dice.choice(ACTS)]:
                if event := act(stage, Choices(dice.randbytes(32))):
                    stage.play(event)
                    kept.append(stage.fork())
        kept += _after_losing_the_journal(stage.fork())
        # People leave, and their rulings stay.
        del stage.world.tokens[dice.choice(stage.tokens).uuid]
        kept.append(stage)
    return kept


def _after_losing_the_journal(stage: Stage) -> list[Stage]:
    stage.world.ruling += 1
    stage.table.restart(stage.world.ruling, "world_ahead")
    lost = stage.fork()
    stage.play(turn(stage, Choices(b"")))
    return [lost, stage]


def _world(settings: Settings, dialog: DialogSettings | None) -> SharingWorld:
    world = SharingWorld(settings=settings)
    world.dialog = dialog
    world.add(_lucky("knight"), owners=["ann"])
    world.add(fighters.load("ogre"))
    world.add(_lucky("archer"), name="Archer", owners=["bo"])
    world.add(_lucky("spearman"), name="Spearman")
    world.add(world.add(fighters.load("orc")), name=f"Second Orc {MARKUP}")
    for token in world.tokens.values():
        token.view()  # Picks the sheet's text once, for all the copies.
    return world


def _lucky(name: str) -> dict[str, Any]:
    described = fighters.describe(name)
    return DEFAULT_FORMAT.export(described | {"traits": [*described["traits"], "Luck"]})
