"""`word`: the table's own vocabulary, for sheets in words that Sunder doesn't know."""

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.options import store
from sunder_bridge.sheets import make_word, meaning_heading, meanings
from sunder_bridge.sheets.parse.lexicon import tokens
from sunder_bridge.state.errors import Refused
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Fact, Line

MOST_WORDS = 1000


def _list(call: Call) -> None:
    taught = call.transaction.settings.words
    card = Card(Message("words-title" if taught else "words-none"))
    card.facts = [
        Fact(Message("words-taught", word=str(one.get("word")), meaning=str(one.get("meaning"))))
        for one in taught
    ]
    card.working = [
        Line(Message("words-meanings", heading=meaning_heading(heading), meanings=tuple(known)))
        for heading, known in meanings().items()
    ]
    call.transaction.reply(card)


def _split(call: Call) -> tuple[str, str]:
    """The word and its meaning, either of which may be several words: `meister klinge very fine`."""
    words = call.words
    if len(words) < 2:
        raise call.misused()
    if words[0].casefold() == "forget":
        return " ".join(words[1:]), "forget"
    known = {meaning for group in meanings().values() for meaning in group}
    at = next((at for at in range(1, len(words)) if "_".join(tokens(" ".join(words[at:]))) in known), -1)
    word = words[:at]
    if len(word) > 1 and word[-1].casefold() in ("as", "is", "means"):
        word.pop()
    return " ".join(word), " ".join(words[at:])


def word(call: Call) -> None:
    """Teaches Sunder a word, forgets one, or lists them."""
    if not call.words:
        _list(call)
        return
    if call.rest.casefold() == "forget all":
        store(call, words=[])
        call.transaction.notify(Message("words-none"))
        return
    typed, meaning = _split(call)
    taught = call.transaction.settings.words
    kept = [one for one in taught if tokens(str(one.get("word"))) != tokens(typed)]
    if meaning.casefold() == "forget":
        if kept == taught:
            raise Refused("words-unknown", word=typed[:60])
        call.transaction.notify(Message("words-forgotten", word=typed))
    elif len(kept) >= MOST_WORDS:
        raise Refused("words-too_many", most=MOST_WORDS)
    else:
        added = make_word(typed, meaning)
        kept.append(added.model_dump())
        call.transaction.notify(Message("words-added", word=added.word, meaning=added.meaning))
    store(call, words=kept)
