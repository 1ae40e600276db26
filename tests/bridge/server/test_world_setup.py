"""Each world plays by the sheet format and the catalog that its own hello chooses."""

from sunder_bridge import fighters
from sunder_bridge.demo.link import Link
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.protocol.writes import Delta
from sunder_bridge.server import manager
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening
from sunder_bridge.sheets import DEFAULT_FORMAT, versions
from sunder_bridge.text.catalog import Catalog, english


class CountsWounds(type(DEFAULT_FORMAT)):
    """Keeps the HP lost, not the HP left, and has other names for its statuses."""

    live_paths = ("system.wounds",)
    shock_levels = ("ow", "oww", "owww", "owwww")

    def current_hp(self, live, full):
        return full - live.get("system.wounds", 0)

    def hp_change(self, by, full, surplus=0):
        return Delta(path="system.wounds", by=-by)


async def wound(server, name, sheet_format, **hello):
    world = World(name, Settings(dice="auto", auto_injury=True), sheet_format=sheet_format)
    ogre, orc = (world.add(fighters.load(fighter)) for fighter in ("ogre", "orc"))
    orc.actor.data["system"] |= {"wounds": 0} if isinstance(sheet_format, CountsWounds) else {}
    world.cleared = hello["game_aid"]
    players = Players(world)
    attack = players.attack(ogre, orc, "Maul (Swung)", 13, 10)
    rolls = [
        attack,
        players.defend(orc, "dodge", None, 9, 12),
        players.damage(ogre, "3d", "cr", 4, parent=attack.id),
    ]
    async with Link(world, server.url, server.token, **hello) as link:
        for roll in rolls:
            await link.play(roll)
    (card,) = world.cards.values()
    return orc.actor, card.gm_html


async def test_two_worlds_on_one_server_have_their_own_formats_and_languages(tmp_path, monkeypatch):
    other, pirate = CountsWounds(), Catalog("en", ["control-undo = Belay that"], english())
    monkeypatch.setitem(versions._BY_MAJOR, "9", other)
    monkeypatch.setattr(manager, "catalog_for", {"pirate": pirate, None: english()}.get)
    async with listening(Config(data_dir=tmp_path)) as server:
        new, new_card = await wound(
            server, "new", other, game_aid="9.9.1", can=["game_aid_1"], language="pirate"
        )
        old, old_card = await wound(server, "old", DEFAULT_FORMAT, game_aid="0.18.22")

    assert (new.data["system"]["wounds"], new.data["system"]["HP"]["value"], new.statuses) == (2, 15, {"oww"})
    assert (old.data["system"].get("wounds"), old.data["system"]["HP"]["value"], old.statuses) == (
        None,
        13,
        {"shock2"},
    )
    assert ("Belay that" in new_card, "Belay that" in old_card) == (True, False)
