"""The fuzzers reach what they claim to, count truly, and start each input from an untouched table."""

from random import Random
from typing import get_args

import orjson

from scripts.trials.fuzzing.acts import ACTS
from scripts.trials.fuzzing.choices import Choices
from scripts.trials.fuzzing.nights import moments
from scripts.trials.fuzzing.tally import InputTally
from sunder_bridge.protocol.events import Event
from sunder_bridge.protocol.prompts import PromptKind
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.stored.records import dump, records_of


def leaves(union):
    return {leaf for one in get_args(union) for leaf in leaves(one)} or {union}


def test_the_nights_hold_every_kind_of_ruling_prompt_and_question():
    memories = [moment.table.memory for moment in moments()]
    stances = [stance for memory in memories for stance in memory.stances.values()]
    assert {type(ruling) for memory in memories for ruling in memory.rulings.values()} == leaves(Ruling)
    assert {one.kind for moment in moments() for one in moment.world.prompts} == set(get_args(PromptKind))
    assert {one.kind for stance in stances for one in stance.questions} == {"namesake", "dragged", "take"}


def test_the_acts_make_every_type_of_event():
    dice = Random(1)
    made = {type(act(one.fork(), Choices(dice.randbytes(32)))) for one in moments()[::10] for act in ACTS}
    assert made - {type(None)} == leaves(Event)


def test_play_on_a_fork_leaves_its_moment_as_it_was():
    def state(stage):
        records = {key: dump(record) for key, record in records_of(stage.table.memory).items()}
        actors = [(orjson.dumps(token.actor.data), token.view()) for token in stage.tokens]
        return records, actors, list(stage.world.cards.values())

    dice = Random(2)
    for moment in moments()[::50]:
        before, fork = state(moment), moment.fork()
        for act in dice.sample(ACTS, 12):
            if event := act(fork, Choices(dice.randbytes(32))):
                fork.play(event)
        assert state(fork) != before
        assert state(moment) == before


def test_an_input_that_differs_only_where_it_is_not_read_is_not_counted(tmp_path):
    read = []
    tally = InputTally(lambda choices: read.append(choices.take(2)), tmp_path / "target")
    for data in (b"abc", b"abd", b"abcd", b"acc", b"a", b"a"):
        tally.run(data)
    assert (read, tally.inputs) == ([b"ab", b"ac", b"a"], 3)


def test_one_input_is_saved_for_each_fault_and_the_run_goes_on(tmp_path):
    tally = InputTally(lambda choices: [1][choices.below(256)] / 0, tmp_path / "target")
    for data in (b"\0", b"\1", b"\2"):
        tally.run(data)
    assert sorted(file.read_bytes() for file in tmp_path.iterdir()) == [b"\0", b"\1"]
    assert (tally.inputs, len(tally.faults)) == (3, 2)
