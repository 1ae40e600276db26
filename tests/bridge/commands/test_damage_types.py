"""A type of damage that is typed as one language's cards abbreviate it."""

import pytest

from sunder_bridge.sheets import Correction, read_sheet
from sunder_bridge.text.catalog import catalog_for
from sunder_bridge.text.message import term
from sunder_bridge.text.sources import LANGUAGES


def vulnerable_to(game):
    stored = [Correction(**one) for one in game.knight.flags.get("corrections", [])]
    return [kind for kind, _ in read_sheet(game.knight.actor.data, stored).traits.vulnerability]


@pytest.mark.parametrize(
    ("table", "gms", "named"),
    [
        ("fr", "fr", ("perforation (pi)", "empalement (imp)")),
        ("en", "fr", ("perforation (pi)", "empalement (imp)")),
        ("fr", "en", ("piercing (pi)", "impaling (imp)")),
    ],
)
def test_an_abbreviation_that_fits_two_types_is_refused_with_both(game, table, gms, named):
    game.configure(language=table)
    command = game.players.command("set traits vulnerability perf 2", game.knight)
    game.play(command.model_copy(update={"languages": {"gm": gms}}))
    assert ([name in game.told() for name in named], vulnerable_to(game)) == ([True, True], [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["cr", "cut", "imp", "pi+", "burn", "cor"])
def test_any_other_means_what_it_does_on_the_cards(game, language, kind):
    game.configure(language=language)
    game.say(f"set traits vulnerability {catalog_for(language).say(term('type', kind))} 2", game.knight)
    assert vulnerable_to(game) == [kind]
