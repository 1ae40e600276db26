"""One command being run: what was typed, and the tokens, items and rulings that it means."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from sunder_bridge.commands.grammar import Typed
from sunder_bridge.commands.names import choose, listed, numbered
from sunder_bridge.protocol.events import CommandEvent
from sunder_bridge.sheets import Item
from sunder_bridge.table.combatant import Combatant
from sunder_bridge.table.errors import Refused
from sunder_bridge.table.records import Bout, Entry
from sunder_bridge.table.session import Session
from sunder_bridge.text.catalog import say

T = TypeVar("T")


class Call:
    def __init__(self, session: Session, event: CommandEvent, typed: Typed, name: str, usage: str) -> None:
        self.session = session
        self.event = event
        self.name = name
        self.words = typed.words
        self.numbers = typed.numbers
        self.clauses = typed.clauses
        self._usage = usage

    @property
    def rest(self) -> str:
        return " ".join(self.words)

    def misused(self) -> Refused:
        return Refused("command.usage", usage=f"/sunder {self._usage}")

    def takes(self, *keywords: str) -> str | None:
        """Removes the last word if it is one of these."""
        if self.words and self.words[-1].casefold() in keywords:
            return self.words.pop().casefold()
        return None

    def one_of(self, options: Iterable[str], what: str) -> str:
        if not self.words:
            raise self.misused()
        return choose(self.rest, [(option, option) for option in options], say(f"what.{what}"))

    def token_named(self, typed: str) -> Combatant:
        """A player can name only their own tokens, so that no name gives away a hidden one."""
        author = self.session.author
        roster = [(one.name, one.uuid) for one in self.event.roster if author.gm or author.id in one.owners]
        return self.fighter(choose(typed, roster, say("what.token")))

    def fighter(self, token: str | None) -> Combatant:
        fighter = self.session.fighter(token)
        if fighter is None:
            raise Refused("command.token_gone")
        if not self.session.may_act_for(fighter):
            raise Refused("refusal.not_your_token")
        return fighter

    def fighters(self) -> list[Combatant]:
        """The token that is named, or else those selected, or else a player's only one."""
        if "on" in self.clauses:
            return [self.token_named(self.clauses["on"])]
        self.session.need(*self.event.selected)
        tokens = [token for token in dict.fromkeys(self.event.selected) if token not in self.event.absent]
        owned = [one.uuid for one in self.event.roster if self.session.author.id in one.owners]
        if not tokens and len(owned) != 1:
            raise Refused("command.no_token")
        return [self.fighter(token) for token in tokens or owned]

    def target(self) -> Combatant | None:
        return self.session.fighter(self.event.targets[0]) if len(self.event.targets) == 1 else None

    def item(self, fighter: Combatant, typed: str, among: Sequence[Item] | None = None) -> Item:
        """By its id, as buttons name it, or by its name. With no name, the only one among those given."""
        items = fighter.gear if among is None else among
        if by_id := next((item for item in fighter.gear if item.id == typed), None):
            return by_id
        if not typed:
            if len(items) == 1:
                return items[0]
            raise Refused("command.which_item", name=fighter.name, names=listed(item.name for item in items))
        return choose(
            typed, numbered((item.name, item) for item in fighter.gear), say("what.item", name=fighter.name)
        )

    def entry(self, fits: Callable[[Entry], bool], none: str) -> Entry:
        """The ruling that is numbered, or else the latest that fits."""
        if not self.numbers and len(self.words) == 1 and self.name in ("undo", "redo", "reveal", "apply"):
            self.numbers += [int(self.words.pop())] if _is_number(self.words[0]) else []
        if self.numbers:
            return self.numbered(self.numbers[0])
        found = max(filter(fits, self.session.newest_first()), key=lambda entry: entry.changed, default=None)
        if found is None:
            raise Refused(f"none.{none}")
        return found

    def numbered(self, number: int) -> Entry:
        entry = self.session.entry(number)
        if entry is None:
            raise Refused("command.no_ruling", number=number)
        return entry

    def bout(self, fits: Callable[[Bout], bool] = lambda bout: bout.shown, none: str = "exchange") -> Bout:
        """An exchange that stands, as a copy to change."""
        entry = self.entry(lambda entry: isinstance(entry, Bout) and not entry.undone and fits(entry), none)
        return self.standing(entry)

    def standing(self, entry: Entry) -> Bout:
        if not isinstance(entry, Bout):
            raise Refused("command.not_an_exchange", number=entry.number)
        if entry.undone:
            raise Refused("command.is_undone", number=entry.number)
        if self.session.settings.preview and entry.held != "preview":
            raise Refused("refusal.preview")
        return self.session.edit(entry)


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 16


def whole_number(text: str, least: int, most: int, what: str) -> int:
    digits = text.strip().replace("−", "-").replace("–", "-").removeprefix("+")
    if not _is_number(digits.removeprefix("-")) or not least <= int(digits) <= most:
        raise Refused("command.number", what=what, least=least, most=most, typed=text[:40])
    return int(digits)
