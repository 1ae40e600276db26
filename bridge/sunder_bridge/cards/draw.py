"""Draws cards as HTML in which users' text stays text."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from importlib.resources import files

from jinja2 import Environment, Template
from markupsafe import Markup, escape

from sunder_bridge.protocol.writes import Action
from sunder_bridge.text.sentences import say
from sunder_bridge.text.view import Card, Control

_GUESS, _WORKING, _MORE = say("card.guess"), say("card.working"), say("card.more")
_Look = tuple[str, bool, tuple[tuple[str, str], ...], str, bool]


@lru_cache(maxsize=2048, typed=True)
def _escaped(value: object) -> str:
    return str(escape(value))


@cache
def _template(name: str) -> Template:
    source = files(__package__).joinpath(name).read_text(encoding="utf-8")
    # Every expression is escaped, as by `autoescape`, but only once for the GM's card and the players'.
    environment = Environment(finalize=_escaped)
    template = environment.from_string("".join(line.strip() for line in source.splitlines()))
    # Jinja's own globals are not used, and copying them is a tenth of a card's cost.
    template.globals = {}
    return template


@lru_cache(maxsize=1024)
def _row(looks: tuple[_Look, ...], first: int) -> Markup:
    """Most cards have the same few rows of controls, which differ only in what they do."""
    return Markup(_template("controls.html").render(looks=looks, first=first))


def _draw_controls(actions: list[Action], controls: Sequence[Control]) -> Markup:
    looks = tuple([(one.label, one.primary, one.choices, one.value, one.typed) for one in controls])
    row = _row(looks, len(actions))
    actions += [
        Action(command=one.command, otf=one.otf, token=one.token, exchange=one.exchange) for one in controls
    ]
    return row


def draw(card: Card, actions: list[Action]) -> str:
    """The card's HTML. What its controls do is added to `actions`, which the HTML points into."""
    html = _template("card.html").render(
        vars(card),
        guess=_GUESS,
        fold=_WORKING if card.kind == "exchange" else _MORE,
        draw_controls=partial(_draw_controls, actions),
    )
    # Game Aid makes roll links of square brackets twice: the entity stops it on saving, the span on display.
    return html.replace("[", "<span>&#91;</span>").replace("]", "<span>&#93;</span>")
