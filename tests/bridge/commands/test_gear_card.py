"""The gear card's own controls, with which the GM changes any figure or state."""

import html
import re

import pytest

from sunder_bridge.sheets import CORRECTABLE
from tests.bridge.commands.support import SWORD, corrections, parried, sheets
from tests.bridge.table.game import ANN, text_of, wear

FIELD = r'<label class="sunder-field"><span>(.*?)</span>\s*<\w+[^>]*? data-sunder-action="(\d+)"(.*?)</label>'


class GearCard:
    """One gear card in the chat, read afresh each time."""

    def __init__(self, game, token):
        game.say("gear", token)
        self.game, self.id = game, game.card().card

    @property
    def card(self):
        return self.game.world.cards[self.id]

    @property
    def text(self):
        return text_of(self.card.html)

    def things(self):
        picker = re.search(r'title="Change something…"(.*?)</select>', self.card.html)[1]
        options = re.findall(r'<option value="([^"]+)"[^>]*>(.*?)</option>', picker)
        return {html.unescape(name): html.unescape(value) for value, name in options}

    def open(self, name):
        index = re.search(r'data-sunder-action="(\d+)" title="Change something…"', self.card.html)[1]
        self._use(int(index), self.things()[name])
        return self

    def fields(self):
        """By caption: the action's index, the value that is shown, and the choices."""
        return {
            html.unescape(caption): (
                int(index),
                (re.search(r'value="([^"]*)" (?:selected|placeholder)', rest) or [0, ""])[1],
                re.findall(r'<option value="([^"]+)"', rest),
            )
            for caption, index, rest in re.findall(FIELD, self.card.html)
        }

    def field(self, caption):
        return next(
            field for name, field in self.fields().items() if name.removesuffix(" (changed)") == caption
        )

    def set(self, caption, value):
        return self._use(self.field(caption)[0], value)

    def tick(self):
        return self._use(int(re.search(r'sunder-tick" data-sunder-action="(\d+)"', self.card.html)[1]), None)

    def _use(self, index, value):
        self.game.play(self.game.players.click(self.card.actions[index], value))
        return self.game.told()


@pytest.mark.parametrize(
    ("thing", "subject"),
    [
        (SWORD, "weapon"),
        ("Medium Shield", "shield"),
        ("– Broadsword (Thrust)", "mode"),
        ("Armor (Torso)", "armor"),
        ("Traits", "traits"),
    ],
)
def test_every_figure_has_a_field_that_changes_it_shows_the_change_and_can_be_undone(game, thing, subject):
    card, before, offered = GearCard(game, game.knight).open(thing), sheets(game), set()
    for caption, (index, shown, choices) in card.fields().items():
        offered.add(card.card.actions[index].command.split()[-1].replace("max_hp", "hp"))
        if caption != "New vulnerability":
            value = next(one for one in choices or ("1", "2") if one != shown)
            card.set(caption, value)
            assert (sheets(game) != before, card.field(caption)[1]) == (True, value), caption
            game.say("undo")
            assert (sheets(game), card.field(caption)[1]) == (before, shown), caption
    # A mode's figures are changed on the mode.
    assert offered >= set(CORRECTABLE[subject]) - (set() if subject == "mode" else set(CORRECTABLE["mode"]))


def test_choosing_and_changing_redraw_the_one_card(game):
    card = GearCard(game, game.knight).open(SWORD)
    assert len(game.world.cards) == 1
    card.set("HP left", "3")
    card.set("State", "broken")
    card.set("What is left", "half blade")
    assert wear(game.knight, SWORD) == {"lost": 8, "state": "broken", "remnant": "half blade"}
    assert "3/11, broken: half blade" in card.text
    assert sum("Knight&#39;s gear" in one.html for one in game.world.cards.values()) == 1
    assert card.open("(close)").fields() == {}


@pytest.mark.parametrize(("caption", "value"), [("HP left", "3"), ("DR", "9"), ("In hand", "dropped")])
def test_setting_the_same_value_twice_loses_nothing(game, caption, value):
    card, before = GearCard(game, game.knight).open(SWORD), sheets(game)
    card.set(caption, value)
    once = wear(game.knight, SWORD), corrections(game.knight), len(game.world.markers)
    card.set(caption, value)
    assert (wear(game.knight, SWORD), corrections(game.knight), len(game.world.markers)) == once
    game.say("undo")
    game.say("undo")
    assert sheets(game) == before


def test_a_changed_figure_is_marked_and_an_emptied_box_goes_back_to_the_sheet(game):
    card = GearCard(game, game.knight).open(SWORD)
    card.set("Weight in lb.", "5")
    assert "Weight in lb. (changed)" in card.fields()
    card.set("Weight in lb.", "default")
    assert (card.fields()["Weight in lb."][1], corrections(game.knight)) == ("3", {})


@pytest.mark.parametrize(
    ("typed", "shown"), [("4,000", "4,000"), ("$7.5", "7.50"), ("2,50", "2.50"), ("0", "0")]
)
def test_a_price_is_read_as_people_write_it(game, typed, shown):
    card = GearCard(game, game.knight).open(SWORD)
    card.set("Price in $", typed)
    assert card.field("Price in $")[1] == shown


def test_a_bad_value_says_what_the_field_takes(game):
    card, before = GearCard(game, game.knight).open(SWORD), sheets(game)
    assert "a price in dollars" in card.set("Price in $", "a lot")
    assert "whole number" in card.set("HP left", "some")
    assert sheets(game) == before


def test_a_tick_keeps_corrections_to_one_token(game, orcs):
    card = GearCard(game, orcs[0]).open("Axe")
    card.tick()
    card.set("DR", "5")
    assert [corrections(orc, "own_corrections") for orc in orcs] == [{("Axe", "dr"): "5"}, {}]
    assert corrections(orcs[1]) == {}


def test_a_vulnerability_is_added_and_taken_away(game):
    card = GearCard(game, game.knight).open("Traits")
    card.set("New vulnerability", "silver 3")
    assert "Vulnerability (silver ×3)" in card.text
    card.set("Vulnerability to silver", "1")
    assert "Vulnerability (" not in card.text


def test_a_piece_of_armor_has_one_price_wherever_it_is_worn(game):
    card = GearCard(game, game.knight).open("Armor (Torso)")
    card.set("Mail Shirt: price in $", "230")
    assert card.open("Armor (Groin)").field("Mail Shirt: price in $")[1] == "230"
    game.say("set mail shirt price auto", game.knight)
    assert card.field("Mail Shirt: price in $")[1] == "150"


def test_the_gms_and_the_players_cards_follow_a_fight(game):
    card = GearCard(game, game.knight)
    game.say("gear", author=ANN)
    hers = game.card().card
    parried(game)
    hers = game.world.cards[hers]
    assert ("4/11" in card.text, "4/11" in hers.html) == (True, True)
    assert (hers.user, hers.actions) == ("ann", [])


def test_a_card_goes_on_following_however_often_the_page_reconnects(game):
    card = GearCard(game, game.knight)
    for _ in range(50):
        game.turn(game.ogre)
    parried(game)
    assert "4/11" in card.text


def test_a_players_card_does_not_show_what_a_hidden_ruling_did(game):
    game.say("gear", author=ANN)
    hers = game.card().card
    game.rig(damage=7)
    game.swing()
    game.parry(hidden=True)
    assert "4/11" in game.gm_sees(1)
    assert "4/11" not in game.world.cards[hers].html


def test_edit_opens_a_thing_by_its_name(game):
    assert "Minimum ST" in game.say("edit broadsword thrust", game.knight)
    assert "Kind of armor" in game.say("edit torso", game.knight)
    assert "Did you mean Broadsword" in game.say("edit braodsword", game.knight)


@pytest.mark.parametrize(
    ("thing", "box", "typed", "answer"),
    [
        (SWORD, "Full HP", "lots", "Full HP takes a whole number from 1 to 10,000"),
        (SWORD, "HP left", "lots", "HP left takes a whole number from -110 to 11"),
        (SWORD, "HP left", "20", "To raise that, change its Full HP on the gear card."),
        ("– Broadsword (Swung)", "Minimum ST", "x", "Minimum ST takes"),
        ("Armor (Torso)", "Wear", "x", "Wear takes a whole number"),
        ("Armor (Torso)", "DR against crushing", "x", "DR against crushing takes"),
    ],
)
def test_a_slip_in_a_box_is_answered_by_that_boxs_label(game, thing, box, typed, answer):
    card = GearCard(game, game.knight)
    card.open(thing).set(box, typed)
    assert answer in game.told()
    assert "_" not in game.told()
