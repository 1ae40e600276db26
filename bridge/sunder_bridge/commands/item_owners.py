"""Finds the token that a command about loot names, which may have left the map since it was asked about."""

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.names import choose, matches
from sunder_bridge.handlers import gear_questions
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.links import LinkedTokens
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message


def token_named(call: Call, typed: str) -> str:
    """Buttons name a token or a linked actor by UUID. Anyone may name a token that he can see."""
    if typed.startswith(("Scene.", "Actor.")):
        return LinkedTokens(call.transaction.links).latest_of(typed) or typed
    roster = [(one.name, one.uuid) for one in call.event.roster]
    namesakes = len({name for name, _ in matches(typed, roster)}) == 1
    pointed_at = [*call.event.selected, *call.event.targets] if namesakes else []
    return choose(typed, roster, Message("what-token"), pointed_at)


def has_left(call: Call, token: str) -> bool:
    """Tells whether a token that the GM was asked about is gone, and then drops those questions."""
    transaction = call.transaction
    asked = transaction.stance_of(token).questions if transaction.author.gm else ()
    if not asked or transaction.fighter(token):
        return False
    gear_questions.withdraw(transaction, token, *asked)
    transaction.notify(Message("loot-token_gone"), "warn")
    return True


def item_owner(call: Call) -> TokenState | None:
    """Finds the one token that is named or selected, or None if a question has outlasted it."""
    if typed := call.take_clause("from"):
        token = token_named(call, typed)
        return None if has_left(call, token) else call.fighter(token)
    fighters = call.fighters()
    if len(fighters) != 1:
        raise Refused("upkeep-give_how" if call.name == "give" else "loot-one_token")
    return fighters[0]
