"""Game Aid's settings for its damage dialog: as the server hears of them, and in our settings window."""

import pytest

from sunder_bridge.protocol.messages import Welcome
from sunder_bridge.protocol.settings import DialogSettings

CHANGED = {
    "combat-apply-divisor": ("armor_divisors", False, False),
    "combat-blunt-trauma": ("blunt_trauma", False, False),
    "combat-location-modifiers": ("location_wounding", False, False),
    "combat-body-hits": ("body_hits", True, True),
    "default-hitlocation": ("random_location", "Random", True),
    "combat-simple-damage": ("direct", True, True),
    "default-add-action": ("public", "quiet", "never"),
    "whisper-status-effects": ("whisper_effects", True, True),
    "show-the-math": ("show_math", False, False),
    "add-shock-at-turn": ("shock_next_turn", "Immediately", False),
    "automatic-onethird": ("sets_reeling", True, True),
    "useConditionalInjury": ("conditional_injury", True, True),
}


def test_every_event_has_game_aids_settings_as_they_are_when_it_is_sent(table, server, gm):
    def heard():
        gm.macro("/sunder anything")
        return server.events[-1].dialog

    wanted = DialogSettings(show_math=True, shock_next_turn=True).model_dump()
    assert heard().model_dump(exclude_unset=True) == server.heard("turn")[0].dialog.model_dump() == wanted
    for key, (name, stored, sent) in CHANGED.items():
        table.set_game_aid(key, stored)
        wanted[name] = sent
        assert heard().model_dump() == wanted
    table.set_game_aid("default-add-action", "apply")
    gm.js("(key) => game.settings.settings.delete(`gurps.${key}`)", table.layout.setting("combat-body-hits"))
    dialog = heard()
    assert (dialog.public, set(wanted) - dialog.model_fields_set) == ("always", {"body_hits"})


@pytest.mark.layout("0.18", reason="On 1.0 the module does not link to so old a server")
def test_a_server_without_wounds_is_sent_nothing_that_it_does_not_know(monkeypatch, table, server, gm, orcs):
    monkeypatch.setattr(
        "sunder_bridge.server.manager.Welcome", lambda **said: Welcome(**said | {"can": ["prompts"]})
    )
    table.rules(injury="sunder", default_location="random", switches={"reeling": False, "grip_roll": False})
    gm.target(orcs[0])
    gm.drop_damage(gm.roll_otf(orcs[0], "1d ctrl", each=orcs), orcs[1], nth=1)
    table.rules(default_location="always_torso")
    gm.macro("/sunder anything")

    assert {event.type for event in server.events} == {"turn", "roll", "drop", "command"}
    for event in server.events:
        parts = [event, event.settings, getattr(event, "roll", event)]
        sent = {name for part in parts for name in part.model_fields_set}
        assert not sent & {"dialog", "injury", "picked", "yards", "totals", "rolled_for", "tracker"}
        assert (event.settings.default_location, event.settings.switches) == ("torso", {"grip_roll": False})
    assert table.settings()["switches"] == {"reeling": False, "grip_roll": False}


def test_who_applies_injury_is_stored_only_once_it_is_chosen(table, gm):
    gm.save_settings(injury="Game Aid's dialog", default_location="Always the torso")
    gm.save_settings(dice="ask")
    assert (table.settings()["injury"], table.settings()["default_location"]) == ("game_aid", "always_torso")
    gm.save_settings(injury="Automatic")
    assert "injury" not in table.settings()


def test_a_followed_switch_shows_game_aids_value_and_is_stored_even_if_it_is_the_presets(table, gm):
    table.set_game_aid("combat-blunt-trauma", False)
    gm.save_settings(blunt_trauma="On", body_hits="Off", armor_divisors="As in Game Aid (on)")
    gm.save_settings(dice="ask")
    assert table.settings()["switches"] == {"blunt_trauma": True, "body_hits": False}
    gm.save_settings(blunt_trauma="As in Game Aid (off)")
    assert table.settings()["switches"] == {"body_hits": False}
