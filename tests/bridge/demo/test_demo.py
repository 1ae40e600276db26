import re

from typer.testing import CliRunner

from sunder_bridge.cli.app import app
from sunder_bridge.demo.card_text import CardLine, card_lines


def demo(*options):
    result = CliRunner().invoke(app, ["demo", *options])
    assert result.exit_code == 0, result.output
    return result.stdout


def test_the_demo_shows_edge_protection_a_shield_a_beat_and_breakage():
    story, gear = demo().split("The gear afterwards")
    for shown in ("blunt", "Medium Shield loses", "beats", "Broadsword loses"):
        assert shown in story
    assert re.search("Broadsword.*(broken|destroyed)", gear)


def test_the_seed_alone_decides_the_dice():
    first, again, other = (demo("--seed", seed).partition("\n")[2] for seed in ("7", "7", "[/8]"))
    assert first == again != other


def test_the_sums_are_shown_only_when_asked_for():
    plain, worked = demo().splitlines(), demo("--working").splitlines()
    assert set(plain) < set(worked)


def test_a_cards_text_is_kept_and_its_controls_are_not():
    html = (
        '<p class="sunder-result">Axe <span>[</span>DX<span>]</span> &lt;b&gt;<button>Undo</button></p>'
        "<label><span>Type</span><select><option>cut</option></select> x</label>"
        "<table><tr><td>Axe</td><td></td></tr></table>"
        "<details><summary>Working</summary><li>2 + 2<select><option>torso</option></select></li></details>"
    )
    assert card_lines(html) == [
        CardLine("result", ["Axe [DX] <b>"]),
        CardLine("row", ["Axe", ""]),
        CardLine("working", ["2 + 2"]),
    ]
