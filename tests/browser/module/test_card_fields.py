"""The tick boxes, captioned fields, folds and owners' lines of a card, as the server draws them."""

import pytest

from sunder_bridge.cards.draw import draw
from sunder_bridge.text.catalog import english
from sunder_bridge.text.view import Card, Control, Fact, Line
from tests.browser.module.scripted import CARD
from tests.browser.module.test_pointer import commands

FOCUS = "() => [document.activeElement.title, document.activeElement.value]"


def box(label, value="", **more):
    return Control(label, label.lower(), typed=True, captioned=True, value=value, hint="2", **more)


def drawn(**parts):
    actions = []
    html = draw(Card("A wound", "exchange", **parts), english(), actions)
    return {"type": "card", "card": CARD, "html": html, "actions": [one.model_dump() for one in actions]}


@pytest.fixture
def keys(table, gm):
    """Presses real keys, and lets the table settle."""

    def keys(*names):
        for name in names:
            table.stage.run(gm.frame.page.keyboard.press(name))
        gm.do("settle")

    return keys


def focus(client, label):
    client.js("(label) => document.querySelector(`.chat-log [title='${label}']`).focus()", label)


def redraw(server, gm, **parts):
    server.answer(drawn(**parts))
    gm.macro("/sunder anything")


def test_a_tick_box_and_the_fields_send_their_commands_and_an_emptied_box_sends_default(server, gm):
    kind = Control(
        "Type", "type", choices=(("cut", "Cutting"), ("cr", "Crushing")), value="cut", captioned=True
    )
    silver = Control("Silver", "silver on", ticked=False)
    server.write(gm, drawn(fields=[silver, kind, box("DR", "4")], more_fields=[box("Times")]))
    gm.click(CARD, "Silver")
    for label, value in [("Type", "Crushing"), ("DR", "5"), ("DR", " "), ("Times", "")]:
        gm.choose(CARD, label, value)
    assert commands(server) == ["silver on", 'type "cr"', 'dr "5"', 'dr "default"']


def test_a_field_that_is_not_the_users_goes_with_its_caption_and_its_empty_fold(server, gm, player, orcs):
    theirs = orcs[0].uuid
    server.write(gm, drawn(fields=[box("DR", token=theirs)], more_fields=[box("Times", token=theirs)]))
    assert player.card().everything == "A wound"
    assert gm.card().controls == ["DR", "Times"]


def test_a_line_for_owners_is_shown_to_them_and_to_gms_alone(table, server, gm, player, knight, orcs):
    facts = [Fact("His HP", owners=knight.uuid), Fact("Its HP", owners=orcs[0].uuid)]
    server.write(
        gm, drawn(facts=facts, working=[Line("A sum"), Line("Its DR", owners="Scene.gone.Token.gone")])
    )
    assert all(words in gm.card().everything for words in ("His HP", "Its HP", "Its DR"))
    assert ("His HP" in player.card(), "Its" in player.card().html) == (True, False)
    undecorated = """() => {
      document.body.insertAdjacentHTML("beforeend", "<p id='line' data-sunder-owners='x'>Its HP</p>");
    }"""
    player.js(undecorated)
    assert player.look("#line") == []


def test_an_open_fold_stays_open_when_another_comes_before_it(server, gm):
    server.write(gm, drawn(working=[Line("A sum")]))
    gm.js(
        "() => new Promise((done) => Object.assign(document.querySelector('.sunder-working'), "
        "{open: true, ontoggle: () => done()}))"
    )
    server.write(gm, drawn(working=[Line("A sum")], more_fields=[box("Times")]))
    assert ("A sum" in gm.card(), "Times" in gm.card()) == (True, False)


def test_the_box_that_was_tabbed_into_has_the_focus_after_the_ruling(server, gm, keys):
    server.write(gm, drawn(fields=[box("Damage"), box("DR", "4")]))
    server.answer(drawn(fields=[box("Yards"), box("Damage", "9"), box("DR", "3")]))
    focus(gm, "Damage")
    keys("9", "Tab")
    assert gm.js(FOCUS) == ["DR", "3"]
    keys("7", "Enter")
    assert commands(server) == ['damage "9"', 'dr "7"']


@pytest.mark.parametrize(("rest", "sent"), [(["Enter"], "12"), (["Tab"], "12"), (["5", "Enter"], "152")])
def test_half_typed_text_outlasts_a_redraw_and_is_sent_once_when_it_is_done(server, gm, keys, rest, sent):
    server.write(gm, drawn(fields=[box("Damage"), box("DR")]))
    focus(gm, "Damage")
    keys("1", "2", "ArrowLeft")
    for note in ("One", "Two"):
        redraw(server, gm, notes=[note], fields=[box("Damage"), box("DR")])
    assert ("Two" in gm.card(), gm.js(FOCUS), commands(server)) == (True, ["Damage", "12"], [])
    keys(*rest)
    assert commands(server) == [f'damage "{sent}"']


def test_a_field_stays_under_the_pointer_with_the_bar(server, gm):
    parts = {
        "fields": [Control("Silver", "silver", ticked=False)],
        "bar": [Control("Apply", "go", slot="main")],
    }
    chatter = "async () => void (await ChatMessage.create(Array.from({length: 20}, () => ({content: 'La'}))))"
    gm.js(chatter)
    server.write(gm, drawn(**parts))
    gm.js(chatter)
    gm.js("() => document.querySelector('.sunder-bar').scrollIntoView({block: 'center'})")
    with gm.pointing_at("Silver", CARD) as pointer:
        server.answer(drawn(facts=[Fact("A fact")] * 3, sums=["4 x 2 = 8"], **parts))
        pointer.click()
        assert (pointer.label(), "A fact" in gm.card()) == ("Silver", True)
