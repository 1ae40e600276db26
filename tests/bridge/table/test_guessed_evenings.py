"""Untidy evenings against stat blocks, in which the GM answers the cards' guesses at random."""

import os
import re

import pytest

from sunder_bridge.sheets import read_sheet
from tests.bridge.commands.mooks import guess_lines, menu, mook
from tests.bridge.table.game import wear
from tests.bridge.table.invariants import Invariants
from tests.bridge.table.test_laws import LawfulEvening, last_figures

SEEDS = range(int(os.environ.get("SUNDER_EVENINGS", "4")))
STAT_BLOCKS = (
    mook("Broadsword", 4, "Wears mail and carries a shield.", name="Guard"),
    mook("Skrull", 3, damage="2d+2 cr", name="Beast"),
    mook("Spear", 2, damage="1d+3 imp", name="Raider"),
)


class GuessedEvening(LawfulEvening):
    def __init__(self, seed):
        super().__init__(seed, Invariants())
        for source in STAT_BLOCKS:
            token = self.game.add(source)
            self.tokens.append(token)
            self.sheets[token.uuid] = read_sheet(token.actor.data)

    def hard_parry(self):
        self.game.configure(dice="auto", preview=False)
        attacker, defender = self.chance.sample(self.tokens[-len(STAT_BLOCKS) :], 2)
        attack = self.game.attack(attacker, defender, self.mode(attacker, "weapons").label)
        number = max(self.numbers_of(attack), default=1)
        self.game.defend(defender, "parry", by=self.chance.randint(-1, 2), exchange=number)
        self.game.damage(attacker, self.chance.randint(5, 12), "cut", attack)

    def asking_cards(self, rounds):
        """Plays on, and gives the number of the latest exchange that asks, whenever one does."""
        for _ in range(rounds):
            self.play_on()
            self.hard_parry()
            if cards := [card for card in self.game.world.cards.values() if guess_lines(card)][-3:]:
                card = self.chance.choice(cards)
                number = int(re.search(r'sunder-number">#(\d+)', card.gm_html or card.html)[1])
                if number in [one.number for one in self.exchanges() if not one.refused]:
                    yield number

    def correct(self, number):
        self.game.click("Correct…", number, self.chance.choice(list(menu(self.game.card(number)).values())))
        if f"Only #{number}" in self.game.told():
            self.game.click(f"Only #{number}")
        return "is now" in self.game.told()


@pytest.mark.parametrize("seed", SEEDS)
def test_confirming_a_guess_changes_no_sheet(seed):
    evening, confirmed = GuessedEvening(seed), 0
    for number in evening.asking_cards(12):
        before = evening.sheets_now(), evening.statuses_now()
        confirmed += "confirmed as" in evening.game.click("Confirm", number)
        assert (evening.sheets_now(), evening.statuses_now()) == before
    assert confirmed


@pytest.mark.parametrize("seed", SEEDS)
def test_after_a_correction_the_cards_say_what_the_sheets_have_and_one_undo_takes_it_back(seed):
    evening, corrected = GuessedEvening(seed), 0
    game = evening.game
    for number in evening.asking_cards(12):
        before = evening.sheets_now()
        if not evening.correct(number):
            continue
        corrected += 1
        named = {token.name: token for token in evening.tokens}
        card = game.card(number)
        if "sunder-provisional" not in (card.gm_html or card.html):
            hp, gear = last_figures(card)
            assert {name: named[name].hp for name in hp} == hp
            assert {key: wear(named[key[0]], key[1]).get("lost", 0) for key in gear} == gear
        after = evening.sheets_now()
        game.say("undo")
        assert evening.sheets_now() == before
        if evening.chance.random() < 0.3:
            game.say("redo")
            assert evening.sheets_now() == after
    assert corrected
