"""A card's HTML as lines for a terminal, without its buttons."""

from html.parser import HTMLParser
from typing import NamedTuple

LINES = {"header", "p", "li", "tr"}
CONTROLS = {"button", "select", "summary"}


class Line(NamedTuple):
    text: str
    kind: str
    """Its element's class, less `sunder-`; or `working` for a line of the folded sums."""


def card_lines(html: str) -> list[Line]:
    reader = _Reader()
    reader.feed(html)
    lines = (Line(" ".join("".join(parts).split()).removesuffix(" |"), kind) for kind, parts in reader.lines)
    return [line for line in lines if line.text]


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, list[str]]] = [("", [])]
        self._in_control = False
        self._folded = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_control |= tag in CONTROLS
        self._folded |= tag == "details"
        if tag in LINES:
            kind = (dict(attrs).get("class") or "").removeprefix("sunder-")
            self.lines.append(("working" if self._folded else kind, []))

    def handle_endtag(self, tag: str) -> None:
        self._in_control &= tag not in CONTROLS
        self._folded &= tag != "details"
        if tag in ("td", "th"):
            self.handle_data(" | ")

    def handle_data(self, data: str) -> None:
        if not self._in_control:
            self.lines[-1][1].append(data)
