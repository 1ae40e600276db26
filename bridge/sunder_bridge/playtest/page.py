"""A playtest as one page of charts that needs no script and no network."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from hashlib import sha256
from importlib.resources import files
from itertools import accumulate
from typing import Any, NamedTuple

import pygal  # type: ignore[import-untyped]
from jinja2 import Environment
from markupsafe import Markup

from sunder_bridge.playtest import findings
from sunder_bridge.playtest.duel import TACTICS
from sunder_bridge.playtest.runner import Playtest
from sunder_bridge.playtest.tally import Estimate, mean
from sunder_bridge.text.terminal import printable

# Okabe and Ito's colors, which the color-blind can tell apart.
_FIGHTER_COLORS = ("#0072b2", "#d55e00")
_PRESET_COLORS = ("#009e73", "#e69f00", "#cc79a7", "#000000")
_CHARTED_EVENTS = ("weapon_broken", "weapon_dropped", "shield_broken", "knocked_back")


class Chart(NamedTuple):
    """A drawn chart, with the name and color of each of its series."""

    title: str
    caption: str
    svg: Markup
    legend: list[tuple[str, str]]


def render(playtest: Playtest) -> str:
    """Draw the playtest as a whole HTML page."""
    source = files(__package__).joinpath("page.html").read_text("utf-8")
    names = [printable(name) for name in findings.names(playtest)]
    return (
        Environment(autoescape=True)
        .from_string(source)
        .render(
            names=names,
            arms=[printable(findings.arms(plan)) for plan in playtest.plans],
            method=findings.method(playtest),
            figures=list(_figures(playtest, names)),
            presets=list(playtest.tallies),
            sections=findings.sections(playtest),
            tactics=TACTICS,
        )
    )


def _figures(playtest: Playtest, names: list[str]) -> Iterator[Chart]:
    tallies = playtest.tallies
    bars = partial(_bars, list(tallies))
    wins = {name: [tally.wins(side) for tally in tallies.values()] for side, name in enumerate(names)}
    yield bars("Who wins", "Share of duels.", wins)
    yield bars(
        "How long a duel lasts", "Mean seconds.", {"": [mean(t.seconds) for t in tallies.values()]}, unit=" s"
    )
    lengths = {name: tally.seconds for name, tally in tallies.items()}
    yield _curves("How soon it is over", "Share of duels that have ended.", lengths, playtest)
    for event in _CHARTED_EVENTS:
        often = {
            name: [tally.how_often(side, event) for tally in tallies.values()]
            for side, name in enumerate(names)
        }
        if any(estimate.value for series in often.values() for estimate in series):
            yield bars(
                findings.EVENT_TITLES[event], "Share of duels in which it happens to each fighter.", often
            )
    for side, name in enumerate(names):
        for event in _CHARTED_EVENTS[:3]:
            when = {preset: tally.when(side, event) for preset, tally in tallies.items()}
            if any(counts.total() * 50 >= playtest.duels for counts in when.values()):
                title = f"{findings.EVENT_TITLES[event]}, how soon: {name}"
                yield _curves(title, "Share of duels in which it has happened.", when, playtest)
    blunt = {"": [tally.blunt_share() for tally in tallies.values()]}
    if any(estimate and estimate.value for estimate in blunt[""]):
        yield bars("Blunt injury", "Share of all injury that was a bruise through armor that held.", blunt)


def _chart(kind: Any, colors: tuple[str, ...], unit: str, **options: object) -> Any:
    """Names stay out of the drawing, and go in the page's own legend."""
    style = pygal.style.Style(
        background="transparent",
        plot_background="transparent",
        foreground="#444",
        guide_stroke_color="#ddd",
        major_guide_stroke_color="#ddd",
        colors=colors,
        opacity=".9",
        font_family="system-ui, sans-serif",
        label_font_size=17,
        major_label_font_size=17,
        title_font_size=17,
    )
    return kind(
        style=style,
        width=520,
        height=300,
        margin=10,
        js=[],
        show_legend=False,
        include_x_axis=True,
        max_scale=6,
        truncate_label=-1,
        value_formatter=lambda value: f"{round(value, 2):g}{unit}",
        **options,
    )


def _drawn(chart: Any, title: str) -> Markup:
    """Without pygal's random id, dated comment and script, so that one seed gives one page."""
    chart.uuid = sha256(title.encode()).hexdigest()[:12]
    svg = chart.render(is_unicode=True, disable_xml_declaration=True)
    return Markup(re.sub(r"<!--.*?-->|<script.*?</script>", "", svg, flags=re.DOTALL))


def _bars(
    presets: list[str], title: str, caption: str, series: Mapping[str, list[Any]], unit: str = "%"
) -> Chart:
    scale = 100 if unit == "%" else 1

    def bar(estimate: Estimate | None) -> dict[str, object] | None:
        if estimate is None:
            return None
        value, low, high = estimate
        interval = {} if low is None or high is None else {"ci": {"low": low * scale, "high": high * scale}}
        return {"value": value * scale, **interval}

    colors = _FIGHTER_COLORS if len(series) > 1 else ("#6b7280",)
    top = max(
        (each.high or each.value for estimates in series.values() for each in estimates if each), default=0
    )
    chart = _chart(pygal.Bar, colors, unit, range=(0, top * scale * 1.05 or 1))
    chart.x_labels = presets
    for estimates in series.values():
        chart.add("", [bar(estimate) for estimate in estimates])
    return Chart(
        title, caption, _drawn(chart, title), [pair for pair in zip(series, colors, strict=True) if pair[0]]
    )


def _curves(title: str, caption: str, series: Mapping[str, Counter[int]], playtest: Playtest) -> Chart:
    # The last few stragglers would squeeze everything else into a corner.
    lengths = sorted(sum((tally.seconds for tally in playtest.tallies.values()), Counter[int]()).elements())
    seconds = range(lengths[len(lengths) * 98 // 100] + 1)
    chart = _chart(pygal.XY, _PRESET_COLORS, "%", show_dots=False, x_title="Seconds")
    for counts in series.values():
        so_far = accumulate(counts[second] for second in seconds)
        points = [(second, 100 * count / playtest.duels) for second, count in enumerate(so_far)]
        chart.add("", points)
    return Chart(title, caption, _drawn(chart, title), list(zip(series, _PRESET_COLORS, strict=False)))
