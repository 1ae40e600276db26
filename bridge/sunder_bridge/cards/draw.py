"""Draws cards as HTML in which users' text stays text."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from importlib.resources import files

from jinja2 import Environment, Template
from markupsafe import Markup

from sunder_bridge.cards.view import Card, Control
from sunder_bridge.protocol.writes import Action
from sunder_bridge.text.catalog import say


@cache
def _template(name: str) -> Template:
    source = files(__package__).joinpath(name).read_text(encoding="utf-8")
    environment = Environment(autoescape=True)
    environment.globals = {"guess": say("card.guess"), "working": say("card.working")}
    return environment.from_string("".join(line.strip() for line in source.splitlines()))


@lru_cache(maxsize=1024)
def _control(look: Control, index: int) -> str:
    return _template("control.html").render(control=look, index=index)


def _draw_controls(actions: list[Action], controls: Sequence[Control]) -> Markup:
    drawn = []
    for control in controls:
        look = Control(
            control.label, None, None, control.primary, control.choices, control.value, control.typed
        )
        drawn.append(_control(look, len(actions)))
        actions.append(
            Action(command=control.command, otf=control.otf, token=control.token, exchange=control.exchange)
        )
    return Markup(f'<div class="sunder-actions">{" ".join(drawn)}</div>')


def draw(card: Card, actions: list[Action]) -> str:
    """The card's HTML. What its controls do is added to `actions`, which the HTML points into."""
    html = _template("card.html").render(card=card, draw_controls=partial(_draw_controls, actions))
    # Game Aid makes roll links of square brackets twice: the entity stops it on saving, the span on display.
    return html.replace("[", "<span>&#91;</span>").replace("]", "<span>&#93;</span>")
