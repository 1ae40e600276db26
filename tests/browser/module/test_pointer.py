"""With a real mouse, at a fixed place: buttons stay where they are, and a double click is one click."""

from itertools import combinations

from tests.browser.module.scripted import CARD, card, prompt

SLOTS = ("main", "location", "move", "undo")
BOXES = """() => {
  const bar = document.querySelector(".sunder-bar").getBoundingClientRect();
  return Object.fromEntries([...document.querySelectorAll(".sunder-bar > *")].map((control) => {
    const { left, right } = control.getBoundingClientRect();
    return [control.textContent, [left - bar.left, bar.right - right]];
  }));
}"""


def buttons(*labels, above=""):
    controls = "".join(f'<button data-sunder-action="{n}">{label}</button>' for n, label in enumerate(labels))
    actions = [{"command": label} for label in labels]
    return card(f'{above}<div class="sunder-actions">{controls}</div>', actions=actions)


def bar(*slots, lines=1):
    controls = "".join(
        f'<button class="sunder-slot-{slot}" data-sunder-action="{n}">{slot}</button>'
        for n, slot in enumerate(slots)
    )
    html = "<p>A fact</p>" * lines + f'<div class="sunder-actions sunder-bar">{controls}</div>'
    return card(html, actions=[{"command": slot} for slot in slots])


def commands(server):
    return [event.text for event in server.heard("command") if event.text != "anything"]


def test_the_second_click_does_nothing_though_another_button_has_come_under_it(server, gm):
    server.write(gm, buttons("Move", "Undo"))
    server.answer(buttons("Undo"))
    with gm.pointing_at("Move", CARD) as pointer:
        pointer.click()
        assert pointer.label() == "Undo"
        pointer.click(2)
        pointer.click(3)
        assert commands(server) == ["Move"]
        pointer.click()
    assert commands(server) == ["Move", "Undo"]


def test_the_second_click_does_not_reach_what_is_not_ours_either(server, gm):
    server.write(gm, buttons("Move"))
    server.answer(card("<details><summary>Working</summary>Steps</details>"))
    gm.double_click("Move", CARD)
    assert gm.card().text == "Working"


def test_a_double_click_on_a_roll_opens_one_dialog_and_makes_one_roll(server, gm, player, knight, orcs):
    attack = gm.attack(orcs[0], "Axe (Swung)", target=knight)
    server.show(gm, prompt("defense", knight, {"label": "Dodge", "otf": "Dodge"}, message=attack))
    player.double_click("Dodge", attack)
    assert len(player.look(".dialog")) == 1
    player.confirm()
    assert ([event.roll.kind for event in server.heard("roll")], player.look(".dialog")) == (
        ["attack", "dodge"],
        [],
    )


def test_each_slot_has_its_place_whichever_others_are_there(server, gm):
    server.write(gm, bar(*SLOTS))
    places = gm.js(BOXES)
    assert min(gap for gaps in places.values() for gap in gaps) == 0
    for slots in combinations(SLOTS, 2):
        server.write(gm, bar(*slots))
        assert gm.js(BOXES) == {slot: places[slot] for slot in slots}


def test_the_bar_stays_under_the_pointer_as_its_card_grows_and_shrinks(server, gm):
    chatter = "async () => void (await ChatMessage.create(Array.from({length: 20}, () => ({content: 'La'}))))"
    gm.js(chatter)
    server.write(gm, bar(*SLOTS))
    gm.js(chatter)
    gm.js("() => document.querySelector('.sunder-bar').scrollIntoView({block: 'center'})")
    with gm.pointing_at("move", CARD) as pointer:
        for lines in (4, 2):
            server.answer(bar(*SLOTS, lines=lines))
            pointer.click()
            assert pointer.label() == "move"
    assert commands(server) == ["move", "move"]


def test_a_card_that_grows_at_the_bottom_of_the_log_stays_in_sight(server, gm):
    gm.say("\n".join(["A long evening " * 3] * 60))
    server.write(gm, bar(*SLOTS))
    server.write(gm, bar(*SLOTS, lines=8))
    assert gm.js("async () => { await new Promise(requestAnimationFrame); return ui.chat.isAtBottom; }")


def test_nothing_in_the_list_moves_under_the_pointer(server, gm):
    def row(name, kind="apply"):
        return prompt(kind, None, {"label": name, "command": name}, text=f"Wound {name}")

    server.show(gm, row("A"), row("B"), row("C"))
    with gm.pointing_at("B", row="Wound B") as pointer:
        pointer.down()
        server.show(gm, row("A"), row("B"), row("D"), row("E", "question"))
        assert pointer.label() == "B"
        server.prompts = [row("A"), row("D"), row("E", "question")]
        pointer.up()
        pointer.click()
        assert [row.controls[0] for row in gm.waiting()] == ["E", "D", "A"]
    assert commands(server) == ["B"]
    assert [row.controls[0] for row in gm.look("#sunder-waiting li")] == ["E", "A", "D"]
