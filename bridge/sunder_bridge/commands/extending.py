"""`extend`: makes one actor's correction serve every item of that name in the world."""

from collections.abc import Iterable

from sunder_bridge.cards.extending import world_corrections_of
from sunder_bridge.cards.scene_guesses import addressed_list
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.guesses import show_list
from sunder_bridge.commands.names import choose
from sunder_bridge.commands.options import store
from sunder_bridge.handlers.corrected_sheets import tell_of_those_that_stand
from sunder_bridge.protocol.settings import MOST_CORRECTIONS
from sunder_bridge.sheets import Correction
from sunder_bridge.sheets.guesses import all_guesses
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.world_corrections import WorldCorrection, sized, subject_in_the_world
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import ManualRuling, Ruling
from sunder_bridge.text.message import Message


def _extensions(ruling: Ruling) -> list[Correction]:
    return world_corrections_of(ruling) if isinstance(ruling, ManualRuling) and not ruling.undone else []


def _store(call: Call, corrections: Iterable[WorldCorrection]) -> None:
    store(call, corrections=[one.model_dump(exclude_defaults=True) for one in corrections] or None)
    tell_of_those_that_stand(call.transaction)


def _forget(call: Call, typed: str) -> None:
    transaction = call.transaction
    if typed.casefold() == "all":
        _store(call, ())
        transaction.notify(Message("extend-none"))
        return
    names = {name_key(one.name): one.name for one in transaction.world_corrections}
    if not names:
        raise Refused("extend-none")
    key = choose(typed, [(name, key) for key, name in names.items()], Message("what-extended"))
    _store(call, (one for one in transaction.world_corrections if name_key(one.name) != key))
    transaction.notify(Message("extend-forgotten", item=names[key]))


def extend(call: Call) -> None:
    """Extends the latest correction or the one that is numbered, or forgets those for one name."""
    if forgotten := call.take_clause("forget"):
        _forget(call, forgotten)
        if list_id := addressed_list(call.rest):
            call.words.clear()
            if call.event.roster:
                show_list(call, list_id)
        return
    if call.words:
        raise call.misused()
    ruling = call.ruling(lambda ruling: bool(_extensions(ruling)), "extend")
    if not (added := _extensions(ruling)):
        raise Refused("extend-not_one", number=ruling.number)
    # If the token that was corrected is gone, the answer suits every size.
    fighter = call.transaction.fighter(ruling.effects[0].token) if ruling.effects else None
    guesses = list(all_guesses(fighter.uncorrected_sheet())) if fighter else []
    new = [sized(one, guesses) for one in added]
    replaced = {(subject_in_the_world(one), one.guessed) for one in new}
    world = call.transaction.world_corrections
    kept = [*(one for one in world if (subject_in_the_world(one), one.guessed) not in replaced), *new]
    if len(kept) > MOST_CORRECTIONS:
        raise Refused("extend-too_many", most=MOST_CORRECTIONS)
    _store(call, kept)
    call.transaction.notify(Message("extend-done", names=tuple(dict.fromkeys(one.name for one in added))))
