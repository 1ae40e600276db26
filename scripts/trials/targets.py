"""What must hold for any input to each parser. Each takes a fuzzer's bytes, and raises if it does not."""

import pickle
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from random import Random

import orjson

from scripts.trials.brawl import brawl, set_scene
from scripts.trials.mutation import Choices, mutate
from sunder_bridge import fighters
from sunder_bridge.commands.registry import COMMANDS
from sunder_bridge.demo.link import DirectLink
from sunder_bridge.demo.players import GM, Players, player
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.messages import Ack, Answer
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.server.errors import BadMessage, TurnedAway
from sunder_bridge.server.frames import encode, read_hello, read_message
from sunder_bridge.server.limits import Limits
from sunder_bridge.sheets import CORRECTABLE, DEFAULT_FORMAT, SheetError, make_fighter, read_sheet
from sunder_bridge.state.interface import NeedSheets, TableResult, WorldSetup, seeded_roller
from sunder_bridge.table import Table
from sunder_rules import PRESETS, SWITCHES, Damage
from sunder_rules.model.errors import DamageError

DAMAGE_WORDS = (
    *("1", "2", "6", "10", "200", "0.5", "d", "d6", "+", "-", "–", "x", "×", "(", ")", "∞", ",", "."),
    *("cr", "cut", "imp", "pi", "pi+", "pi++", "burn", "dkb", "nkb", "ex", "sw", "thr"),
)
COMMAND_WORDS = (
    *sorted({word for command in COMMANDS.values() for word in re.findall("[a-z]+", command.usage)[1:]}),
    *sorted({figure for figures in CORRECTABLE.values() for figure in figures}),
    *PRESETS,
    *SWITCHES,
    *("broad", "axe", "maul", "spear", "shield", "knife", "torso", "skull", "arm", "orc", "ysolde", "grumm"),
    *("hp", "state", "broken", "destroyed", "dropped", "attack", "defense", "grip", "break", "cut", "cheap"),
    *("on", "off", "0", "1", "3", "-1", "18", "99999999999", "2d+1", "200d", "0.5", "²", "'", '"', "“", "”"),
    *(f"#{number}" for number in range(12)),
    '"<img src=x> [DX]"',
    # Each of these stands for some of the fuzzer's own text.
    *[None] * 10,
)


def damage(data: bytes) -> None:
    """Checks that a damage string is refused, or reads the same when it is printed and read again."""
    choices = Choices(data)
    pieces = []
    while choices:
        pieces.append(choices.among((*DAMAGE_WORDS, " ", " ", None)) or choices.text())
    for text in (data.decode(errors="replace"), "".join(pieces)):
        try:
            read = Damage.parse(text)
        except DamageError:
            continue
        assert Damage.parse(str(read)) == read, text
        assert read.formula.lowest <= read.formula.highest


def sheets(data: bytes) -> None:
    """Checks that a mangled sheet is refused in words, or gives gear that a fight can be fought with."""
    choices = Choices(data)
    actor = orjson.loads(_sheet(choices.among(fighters.NAMES)))
    fights = choices.below(4) == 0
    mutate(actor, choices)
    try:
        sheet = read_sheet(actor)
    except SheetError:
        return
    for item in (*sheet.weapons, *sheet.shields, *sheet.natural):
        make_fighter(sheet, item, item.modes[0] if item.modes else None)
    if not fights:
        return
    world = World(settings=Settings(dice="auto", auto_injury=True))
    odd, ogre = world.add(actor, name="Odd"), world.add(orjson.loads(_sheet("ogre")))
    link, table = DirectLink(world, _table({})), Players(world)
    label = next((name[:100] for item in sheet.weapons for name in item.row_names), None)
    for event in (
        table.attack(ogre, odd, "Maul (Swung)", 13, 10),
        table.defend(odd, "parry", label, 12, 10),
        table.attack(odd, ogre, label or "Punch", 13, 10),
        table.defend(ogre, "parry", "Maul (Swung)", 9, 9),
        table.command("gear", odd),
    ):
        _check(link.table.handle(link.with_sheets(event, world.tokens), 1))


def commands(data: bytes) -> None:
    """Checks that any line, typed in the middle of a fight, gets an answer in which its text stays text."""
    choices = Choices(data)
    world, records, _ = _fight()
    link = DirectLink(pickle.loads(world), _table(records))
    link.records = records
    table, tokens = Players(link.world), list(link.world.tokens.values())
    for number in range(3):
        words = [choices.among(list(COMMANDS))]
        words += [
            choices.among(COMMAND_WORDS) or choices.text()
            for _ in range(choices.among((0, 1, 1, 2, 2, 3, 3, 3, 4, 6)))
        ]
        event = table.command(
            " ".join(words)[:1000],
            *tokens[choices.below(4) :][: choices.below(3)],
            targets=tokens[choices.below(6) :][:1],
            author=choices.among((GM, GM, GM, player("ann"))),
        )
        _check(link.play(event.model_copy(update={"id": f"fuzz{number}"}), run_jobs=False))
    _table(link.records)


def messages(data: bytes) -> None:
    """Checks that any frame is refused in words or ruled on, and that what is then stored can be loaded."""
    with suppress(TurnedAway):
        read_hello(data, "token")
    with suppress(BadMessage):
        read_message(data, Limits())
    choices = Choices(data)
    records, frame = choices.among(_fight()[2])
    message = orjson.loads(frame)
    mutate(message, choices)
    try:
        event = read_message(orjson.dumps(message), Limits())
    except BadMessage:
        return
    if isinstance(event, Ack):
        return
    with suppress(NeedSheets):
        result = _table(records).handle(event, 1000)
        _check(result)
        _table({key: value for key, value in (records | result.records).items() if value is not None})


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target for target in (damage, sheets, commands, messages)
}


def _table(records: dict[str, bytes]) -> Table:
    return Table(records, WorldSetup(roller=seeded_roller("fuzz"), salt="salt"))


def _check(result: TableResult) -> None:
    frame = encode(Answer(event="fuzz", ruling=1, writes=result.writes, watch=result.watch))
    Answer.model_validate_json(frame)
    for write in result.writes:
        if write.type == "card":
            html = write.html + (write.gm_html or "")
            assert "<img" not in html
            assert "[DX]" not in html


@cache
def _sheet(name: str) -> bytes:
    return orjson.dumps(DEFAULT_FORMAT.pick(fighters.load(name)))


@cache
def _fight() -> tuple[bytes, dict[str, bytes], list[tuple[dict[str, bytes], bytes]]]:
    """The pickled world and the records after a fight, and each of its events with the records before it."""
    world, dice = World(), Random(1)
    set_scene(world, dice)
    link = DirectLink(world, _table({}))
    history = []
    for event in brawl(world, Players(world), dice, rounds=2):
        history.append((link.records, encode(link.with_sheets(event, world.tokens))))
        link.play(event)
    world.cards.clear()
    return pickle.dumps(world), link.records, history
