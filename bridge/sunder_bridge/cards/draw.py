"""Draws cards as HTML in which users' text stays text."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, Template

from sunder_bridge.protocol.writes import Action
from sunder_bridge.text.catalog import Catalog
from sunder_bridge.text.message import Message
from sunder_bridge.text.sources import ENGLISH
from sunder_bridge.text.view import Card, Control, Line


def _source(name: str) -> str:
    lines = files(__package__).joinpath(name).read_text(encoding="utf-8").splitlines()
    return "".join(line.strip() for line in lines)


def _entered_in(controls: Sequence[Control], actions: list[Action]) -> int:
    """Adds what the controls do to `actions`, and gives the place of the first."""
    first = len(actions)
    actions += [
        Action(command=one.command, otf=one.otf, token=one.token, exchange=one.exchange, die=one.die)
        for one in controls
    ]
    return first


def _said_once(catalog: Catalog, lines: Sequence[Line]) -> Iterable[tuple[str, str | None]]:
    """Gives each line's words and owners. Several hits may differ only in figures that a line leaves out."""
    return dict.fromkeys((catalog.say(line.text), line.owners) for line in lines)


@cache
def _template(catalog: Catalog) -> Template:
    environment = Environment(loader=FunctionLoader(_source), autoescape=True, auto_reload=False)
    environment.filters |= {
        "say": catalog.say,
        "said_once": partial(_said_once, catalog),
        "entered_in": _entered_in,
    }
    environment.globals = {
        "language": None if catalog.language == ENGLISH else catalog.language,
        "GUESS": Message("card-guess"),
        "FROM_THE_TABLE": Message("card-criticals"),
        "ADJUST": Message("card-adjust"),
    }
    environment.globals["parts"] = environment.get_template("card_parts.html").module
    return environment.get_template("card.html")


def draw(card: Card, catalog: Catalog, actions: list[Action]) -> str:
    """Gives a card's HTML. What its controls do is added to `actions`, which the HTML points into."""
    fold = Message("card-working" if card.kind == "exchange" else "card-more")
    html = _template(catalog).render(vars(card), actions=actions, fold=fold)
    # Game Aid makes roll links of square brackets twice: the entity stops it on saving, the span on display.
    return html.replace("[", "<span>&#91;</span>").replace("]", "<span>&#93;</span>")
