"""What must be true of a table after every event, whatever has been done to it."""

from sunder_bridge.state.effects import Drain, Injury, Push, StartPenalty
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.exchange_data import InjuryState
from sunder_bridge.state.stored.records import dump, load, records_of
from sunder_bridge.state.waits import Wait, waits, waits_out_of_play


class Invariants:
    """Call it with the game after each event. It remembers enough to check how exchanges change, too."""

    def __init__(self):
        self.injury_states = {}
        self.transitions = set()
        self.records = {}

    def __call__(self, game, answer):
        memory = game.link.table.memory
        self._check_stored(memory, game.link.records)
        assert set(memory.turn_state.fresh) <= set(memory.rulings)
        for number, ruling in memory.rulings.items():
            assert number < memory.turn_state.next_number
            assert not (ruling.undone and ruling.effects) or ruling.refused, "undo takes everything back"
            assert ruling.shown or not ruling.effects, "what stands has a card to be undone from"
            if isinstance(ruling, ExchangeRecord):
                self._check_exchange(ruling)
                self._check_transition(ruling)
                self._check_hold(ruling, memory)

    def _check_hold(self, exchange, memory):
        if exchange.held == "asking" and not exchange.undone and exchange.feint_penalty is not None:
            questions = (memory.rulings[number] for number in memory.turn_state.fresh)
            assert any(exchange.number in getattr(one, "about", ()) for one in questions), (
                "somebody is being asked"
            )

    def _check_stored(self, memory, records):
        working = records_of(memory)
        assert working.keys() == records.keys() | {"head", "sent", "links"}
        for key, stored in records.items():
            assert dump(working[key]) == stored, "nothing changes behind the journal's back"
            if self.records.get(key) != stored:
                # By repr, since effects leave what they found out of comparisons.
                assert repr(load(key, stored)) == repr(working[key]), "the journal holds everything"
        self.records = records

    def _check_exchange(self, exchange):
        waiting = waits(exchange)
        assert all(defense.token == exchange.defender for defense in exchange.defenses)
        assert not {name for name, _ in exchange.rolls.waiting} & set(exchange.rolls.totals)
        assert exchange.shown or not waiting & {Wait.ROLL, Wait.APPLY}, "what waits on a click has a card"
        assert waits_out_of_play(exchange) or not waiting & {Wait.ROLL, Wait.APPLY}, "and stays in the list"
        if exchange.injury_pending and not exchange.undone and "mishap" not in exchange.adjustments:
            assert exchange.lands
            assert exchange.defender
        if exchange.refused or exchange.held:
            return  # The sheets are behind it, and its card says so.
        on_defender = [effect for effect in exchange.effects if effect.token == exchange.defender]
        wounds = [effect for effect in on_defender if _is_wound(effect)]
        assert exchange.confirmed or not wounds, "only a confirmed hit wounds"
        assert exchange.moved or not any(isinstance(effect, Push) for effect in exchange.effects)
        assert not (exchange.effects and waiting & {Wait.TARGET}), "nothing is written without a target"
        assert {effect.token for effect in exchange.effects} <= {exchange.attacker, exchange.defender}

    def _check_transition(self, exchange):
        before = self.injury_states.get(exchange.card, InjuryState.NONE)
        self.injury_states[exchange.card] = exchange.injury
        self.transitions.add((before, exchange.injury))
        assert before is not InjuryState.IN_GAME_AID or exchange.in_game_aid, "Game Aid's wound is final"


def _is_wound(effect):
    return isinstance(effect, Injury | Drain) or (
        isinstance(effect, StartPenalty) and effect.penalty.kind == "shock"
    )
