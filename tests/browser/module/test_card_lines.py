"""A ruling's card is stored as lines, whose forms the world keeps once."""

import re

import pytest

from sunder_bridge.cards.draw import draw
from sunder_bridge.text.catalog import catalog_for
from sunder_bridge.text.view import Card, Control, Fact, Line
from tests.browser.module.scripted import CARD, card
from tests.foundry.client import MODULE_ID
from tests.foundry.records import card_in

AWKWARD = "<> </li> $& $1 #N 'x' \"y\" [3d6] \\ data-does='{}'"
PLACES = (("skull", "Skull"), ("torso", "Torso"), (AWKWARD, AWKWARD))


def ruling(*facts, number=7, place="torso", ticked=False, id_=CARD):
    """Drawn as the server draws one. The GM's version has controls, and a line of its own."""
    shared = {"result": "A hit.", "kind": "exchange", "number": number, "facts": list(map(Fact, facts))}
    for_gm = Card(**shared, working=[Line("The foe rolled 9.", "B369")])
    for_gm.fields = [
        Control("DR", f"wound #{number} dr", captioned=True, hint="2"),
        Control("Prone", f"wound #{number} prone {'no' if ticked else 'yes'}", ticked=ticked),
        Control(AWKWARD, f"pickup {AWKWARD}"),
    ]
    for_gm.bar = [Control("Where", f"location #{number}", choices=PLACES, value=place, slot="location")]
    actions = []
    html, gm_html = (draw(one, catalog_for("en"), actions) for one in (Card(**shared), for_gm))
    return {"type": "card", "card": id_, "html": html, "gm_html": gm_html, "actions": actions}


def stored(table, id_=CARD):
    return table.world.find(f"ChatMessage.{id_}")


def forms(table):
    return {key for key in table.world.settings if key.startswith(f"{MODULE_ID}.form-")}


def is_card(write):
    return write["name"] == "ChatMessage"


def is_form(write):
    return write["name"] == "Setting" and ".form-" in write["data"][0]["key"]


@pytest.mark.parametrize("place", ["skull", AWKWARD], ids=["plain", "awkward"])
def test_the_lines_give_back_the_very_card_and_its_commands(table, server, gm, player, place):
    server.write(gm, ruling("Earlier.", number=6, id_="ScriptedCard0000"))
    write = ruling(AWKWARD, place=place, ticked=True)
    server.write(gm, write)

    kept = card_in(table.world, stored(table))
    assert (kept["version"], kept["html"], kept["gm_html"]) == (2, write["html"], write["gm_html"])
    assert (AWKWARD in player.card().text, "foe" in player.card().everything) == (True, False)
    assert "The foe rolled 9." in gm.card().everything
    gm.click(CARD, "Prone")
    gm.click(CARD, AWKWARD)
    assert [one.text for one in server.heard("command")[-2:]] == ["wound #7 prone no", f"pickup {AWKWARD}"]


def test_a_redraw_sends_only_its_new_lines_and_a_later_card_no_markup(table, server, gm):
    server.write(gm, ruling("First."))
    server.write(gm, ruling("First.", "Second."))
    known = forms(table)
    server.write(gm, ruling("Third.", number=8, place="skull", ticked=True, id_="ScriptedCard0002"))

    _, redraw, later = (
        write["data"][0]["flags"][MODULE_ID]["card"] for write in table.writes_to("ChatMessage")
    )
    assert [line[1:] for line in redraw["lines"].values()] == [["Second."]]
    assert all(re.fullmatch(r"\w+", line[0]) for line in later["lines"].values())
    assert forms(table) == known


def test_the_content_is_the_players_face_without_what_only_owners_see(table, server, gm, knight):
    facts = [Fact("<b>Ann</b> is [hurt]."), Fact("HP 3.", owners=knight.uuid)]
    face = Card("A hit.", number=7, facts=facts, controls=[Control("Roll", "roll #7")], notes=["Mind it."])
    server.write(gm, card("") | {"html": draw(face, catalog_for("en"), [])})

    hurt = "&lt;b&gt;Ann&lt;/b&gt; is <span>[</span>hurt<span>]</span>."
    assert stored(table)["content"].split("<br>") == ["#7", "A hit.", hurt, "Mind it."]


def test_a_card_needs_no_form_that_foundry_has_refused(table, server, gm, player):
    table.expect_error("refused this write")
    table.refuse_write(is_form, times=1000)
    server.write(gm, ruling("First."))
    server.write(gm, ruling("Second.", number=8, id_="ScriptedCard0002"))
    player.reload()

    assert (forms(table), server.heard("failed")) == (set(), [])
    assert "sunder-facts" in player.card("Second.").html
    assert gm.card("Second.").offers("Prone")


def test_a_card_whose_forms_were_deleted_shows_its_face_until_they_are_stored_again(table, server, gm):
    server.write(gm, ruling("First.", number=6, id_="ScriptedCard0000"))
    server.write(gm, ruling("Second."))
    for key in forms(table):
        del table.world.settings[key]
    gm.reload()
    assert [("Second." in one.text, "Prone" in one.text) for one in gm.messages()][-1] == (True, False)

    server.write(gm, ruling("Second."))
    assert gm.card("Second.").offers("Prone")


def test_a_world_keeps_only_so_many_forms(table, server, gm):
    table.world.settings |= {f"{MODULE_ID}.form-{n}": {"version": 1, "html": "<p>"} for n in range(498)}
    gm.reload()
    server.write(gm, ruling("First."))
    assert (len(forms(table)), gm.card().offers("Prone")) == (500, True)


def test_a_card_goes_from_whole_to_lines_and_back(server, gm, player):
    whole = card("public", gm_html=card("figures")["html"])
    for write, for_gm, for_all in [(whole, "figures", "public"), (ruling("Cut."), "Prone", "Cut.")] * 2:
        server.write(gm, write)
        assert (for_gm in gm.card(), for_all in player.card(), for_gm in player.card()) == (True, True, False)


@pytest.mark.parametrize("seen", [True, False], ids=["seen", "unseen"])
def test_a_redraw_that_lands_late_is_put_right(table, server, gm, player, seen):
    server.write(gm, ruling("First."))
    late = table.hold_write(is_card)
    with table.unsettled():
        server.write(gm, ruling("Second.", ticked=True))
        late.wait()
        gm.reload()
    latest = ruling("First.", "Third.", place="skull")
    server.write(gm, latest)
    if not seen:
        gm.leave()
    late.release()
    if not seen:
        table.join("gm").wait_for_link()

    kept = card_in(table.world, stored(table))
    assert (kept["html"], kept["gm_html"]) == (latest["html"], latest["gm_html"])
    assert ("Third." in player.card(), "Second." in stored(table)["content"]) == (True, False)
