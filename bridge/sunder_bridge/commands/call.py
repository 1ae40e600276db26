"""One command being run: what was typed, and the tokens, items and rulings that it means."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from sunder_bridge.commands.grammar import FILLERS, Typed, takes_words
from sunder_bridge.commands.names import Name, choose, keyword, listed, matches, numbered
from sunder_bridge.protocol.events import CommandEvent
from sunder_bridge.sheets import Item
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import ManualRuling, Ruling
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, Text

Rollable = ExchangeRecord | FeintRecord | ManualRuling


class Call:
    """What a command's function is given. Each lookup raises Refused, in words, when it finds nothing."""

    def __init__(
        self, transaction: Transaction, event: CommandEvent, typed: Typed, name: str, usage: str
    ) -> None:
        self.transaction = transaction
        self.event = event
        self.name = name
        self.words = typed.words
        self.numbers = typed.numbers
        self._clauses = typed.clauses
        self._tokens = typed.tokens
        self._usage = usage
        self._names_heeded = False
        self.picked: Ruling | None = None
        """The ruling that was taken to be meant, for want of a number."""

    @property
    def rest(self) -> str:
        """The words that have not been taken, as one text."""
        return " ".join(self.words)

    def clause(self, keyword: str) -> str:
        """Gives what follows a word such as `on` or `by`."""
        return " ".join(self._clauses.get(keyword, ()))

    def take_clause(self, keyword: str) -> str:
        """Gives a clause as `clause` does, and removes it, so that it names no token to act on."""
        return " ".join(self._clauses.pop(keyword, ()))

    def misused(self) -> Refused:
        """Makes the refusal that shows how the command is typed."""
        return Refused("command-usage", usage=f"/sunder {self._usage}")

    def finish(self) -> None:
        """Refuses a line that says more than the command heeded, since it may have meant something else."""
        unread = not takes_words(self._usage) and not FILLERS.issuperset(map(str.casefold, self.words))
        unheeded = bool(self._names()) and not self._names_heeded
        if unread or unheeded or len(self.numbers) > self._usage.count("#"):
            raise self.misused()

    def takes(self, *keywords: str) -> str | None:
        """Removes one of these from the end of the words, or from the end of a clause after them."""
        for opener, words in (*self._clauses.items(), ("", self.words)):
            if words and words[-1].casefold() in keywords:
                taken = words.pop().casefold()
                if opener and not words:
                    # It opened no clause after all: `set shield rimmed on only`.
                    del self._clauses[opener]
                    self.words.append(opener)
                return taken
        return None

    def one_of(self, known: Iterable[Name], what: str, others: Mapping[str, Name] | None = None) -> Name:
        """Reads all the words as one of Sunder's own."""
        if not self.words:
            raise self.misused()
        chosen = keyword(self.rest, known, what, others)
        self.words.clear()
        return chosen

    def words_name_token(self) -> None:
        """Takes all the words as a token's name, as in `gear Knight`."""
        if self.words:
            self._tokens.append(self.rest)
            self.words.clear()

    def _names(self) -> list[str]:
        return [*self._tokens, *filter(None, map(self.clause, ("on", "from")))]

    def uuid_of(self, typed: str) -> str:
        """Finds a token by name. A player can name only their own, so that none gives away a hidden one."""
        author = self.transaction.author
        roster = [(one.name, one.uuid) for one in self.event.roster if author.gm or author.id in one.owners]
        namesakes = len({name for name, _ in matches(typed, roster)}) == 1
        pointed_at = [*self.event.selected, *self.event.targets] if namesakes else []
        return choose(typed, roster, Message("what-token"), pointed_at)

    def named_tokens(self) -> list[str]:
        """Finds the tokens that the line names."""
        self._names_heeded = True
        return list(dict.fromkeys(map(self.uuid_of, self._names())))

    def tokens(self) -> list[str]:
        """Finds the tokens that are named, or else selected, or else a player's only one."""
        if named := self.named_tokens():
            return named
        self.transaction.need(*self.event.selected)
        selected = [token for token in dict.fromkeys(self.event.selected) if token not in self.event.absent]
        owned = [one.uuid for one in self.event.roster if self.transaction.author.id in one.owners]
        if not selected and len(owned) != 1:
            raise Refused("command-no_token")
        return selected or owned

    def fighter(self, token: str | None) -> TokenState:
        """Gives a token's state, if the author may act for it."""
        fighter = self.transaction.fighter(token)
        if fighter is None:
            raise Refused("command-token_gone")
        if not self.transaction.may_act_for(fighter):
            raise Refused("refusal-not_your_token")
        return fighter

    def owns(self, token: str | None) -> bool:
        """Tells, without asking for its sheet, whether the author is a GM or owns a token of his scene."""
        author = self.transaction.author
        return author.gm or any(one.uuid == token and author.id in one.owners for one in self.event.roster)

    def require_token(self, token: str | None) -> None:
        """Refuses a player who does not own this token."""
        if not self.transaction.author.gm:
            self.fighter(token)

    def require_own_side(self, exchange: ExchangeRecord, token: str | None) -> None:
        """Refuses a player who does not own this token, or from whom this exchange is hidden."""
        if exchange.blind and not self.transaction.author.gm:
            raise Refused("command-no_ruling", number=exchange.number)
        self.require_token(token)

    def require_owner(self, ruling: Rollable, token: str | None) -> None:
        """Refuses a player who does not own this token, or who is not shown this ruling."""
        if self.transaction.author.gm:
            return
        if isinstance(ruling, ExchangeRecord):
            shown = not (ruling.blind or ruling.held in ("preview", "late"))
        else:
            shown = (
                ruling.public
                if isinstance(ruling, ManualRuling)
                else token == ruling.defender or not ruling.secret
            )
        if not shown:
            raise Refused("command-no_ruling", number=ruling.number)
        self.fighter(token)

    def fighters(self) -> list[TokenState]:
        """Gives the state of each of `tokens`."""
        tokens = self.tokens()
        self.transaction.need(*tokens)
        # Two linked tokens of one character have one sheet, which must be changed only once.
        by_sheet = {fighter.lasting_id: fighter for fighter in map(self.fighter, reversed(tokens))}
        return [*by_sheet.values()][::-1]

    def target(self) -> TokenState | None:
        """Gives the one token that the author is targeting, if there is just one."""
        return self.transaction.fighter(self.event.targets[0]) if len(self.event.targets) == 1 else None

    def item(self, fighter: TokenState, typed: str, likely: Sequence[Item] = ()) -> Item:
        """Finds an item by its id, as buttons name it, or by its name; in doubt, the one that is `likely`."""
        gear = fighter.gear
        if by_id := next((item for item in gear if item.id == typed), None):
            return by_id
        if not typed:
            if len(likely or gear) == 1:
                return (likely or gear)[0]
            names = listed(item.name for item in likely or gear)
            raise Refused("command-which_item", name=fighter.name, names=names)
        named = numbered((item.name, item) for item in gear)
        return choose(typed, named, Message("what-item", name=fighter.name), likely)

    def rulings(self) -> Iterable[Ruling]:
        """Gives the rulings, newest first; if tokens are named, only those about them."""
        named = set(self.named_tokens())
        return (ruling for ruling in self.transaction.newest_first() if not named or _is_about(ruling, named))

    def ruling(self, fits: Callable[[Ruling], bool], none: str) -> Ruling:
        """Finds the ruling that is numbered, or else the latest that fits."""
        rulings = self.rulings()
        if self.numbers:
            return self.numbered(self.numbers[0])
        found = max(filter(fits, rulings), key=lambda ruling: ruling.changed, default=None)
        if found is None:
            raise Refused(f"none-{none}")
        self.picked = found
        return found

    def numbered(self, number: int) -> Ruling:
        """Finds the ruling with this number."""
        ruling = self.transaction.ruling(number)
        if ruling is None:
            raise Refused("command-no_ruling", number=number)
        return ruling

    def exchange(
        self, fits: Callable[[ExchangeRecord], bool] = lambda exchange: exchange.shown, none: str = "exchange"
    ) -> ExchangeRecord:
        """Finds an exchange that stands, as `ruling` does, and gives a copy to change."""
        ruling = self.ruling(
            lambda ruling: isinstance(ruling, ExchangeRecord) and not ruling.undone and fits(ruling), none
        )
        return self.standing(ruling)

    def rolled(self, fits: Callable[[Rollable], bool], none: str) -> Rollable:
        """Finds a ruling that stands and has rolls, as `ruling` does, and gives a copy to change."""
        found = self.ruling(lambda one: not isinstance(one, Question) and not one.undone and fits(one), none)
        if not isinstance(found, ManualRuling | FeintRecord):
            return self.standing(found)
        if isinstance(found, ManualRuling) and not (found.rolls.totals or found.rolls.waiting):
            raise Refused("command-no_rolls", number=found.number)
        if found.undone:
            raise Refused("command-is_undone", number=found.number)
        if self.transaction.settings.preview:
            raise Refused("refusal-preview")
        return self.transaction.edit(found)

    def standing(self, ruling: Ruling) -> ExchangeRecord:
        """Gives a copy to change of a ruling that must be an exchange, and not undone."""
        if not isinstance(ruling, ExchangeRecord):
            raise Refused("command-not_an_exchange", number=ruling.number)
        if ruling.undone:
            raise Refused("command-is_undone", number=ruling.number)
        if self.transaction.settings.preview and ruling.held != "preview":
            raise Refused("refusal-preview")
        return self.transaction.edit(ruling)


def _is_about(ruling: Ruling, tokens: set[str]) -> bool:
    if isinstance(ruling, Question):
        return ruling.token in tokens
    if isinstance(ruling, FeintRecord):
        return ruling.attacker in tokens or ruling.defender in tokens
    if isinstance(ruling, ExchangeRecord):
        return ruling.attacker in tokens or any(map(ruling.may_hit, tokens))
    return any(effect.token in tokens for effect in ruling.wanted) or any(
        task.token in tokens for task in ruling.tasks
    )


def is_number(text: str) -> bool:
    """Tells whether the text is a plain whole number."""
    return text.isascii() and text.isdecimal() and len(text) < 16


def whole_number(text: str, least: int, most: int, what: Text) -> int:
    """Reads a whole number within bounds. Raises Refused, naming `what` takes it."""
    words = [word for word in text.split() if word.casefold() not in FILLERS]
    digits = " ".join(words).replace("−", "-").replace("–", "-").removeprefix("+")
    if not is_number(digits.removeprefix("-")) or not least <= int(digits) <= most:
        raise Refused("command-number", what=what, least=least, most=most, typed=text[:40])
    return int(digits)
