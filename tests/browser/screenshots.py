"""Plays a short fight on the stand-in and takes the pictures for the docs. `scripts/screenshots` runs it."""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from tests.browser.evening.test_guesses import stat_block
from tests.foundry import packages
from tests.foundry.rigged import RiggedDice
from tests.foundry.stage import Stage
from tests.foundry.table import Table

CARD = ".chat-log .sunder-card"
UNFOLD = "() => { document.querySelector('.sunder-working').open = true; }"
UNFOLD_CONTROLS = "() => { document.querySelector('.sunder-adjust').open = true; }"


def play(table, folder):
    gm, player = table.gm, table.join("player")
    table.use_scene("hex_rows")
    knight = table.add_token("knight", owner=player, at=(5, 3))
    ogre, orc = table.add_token("ogre", at=(6, 3)), table.add_token("orc", at=(5, 4))

    def take(client, name, selector, theme):
        client.screenshot(folder / f"{name}.png", selector, theme=theme, chat=theme)

    table.rig(damage=7)
    attack = gm.attack(ogre, "Maul (Swung)", target=knight)
    take(player, "buttons", ".chat-log > .message", "light")
    player.click(attack, "Broadsword", by=3)
    player.js(UNFOLD)
    take(player, "card", CARD, "light")

    attack = gm.attack(orc, "Axe (Swung)", target=knight)
    player.click(attack, "Dodge", by=-2)
    gm.click(attack, "Damage", dice=[5, 4])
    take(gm, "injury", CARD, "dark")
    gm.js(UNFOLD_CONTROLS)
    take(gm, "wound", f"{CARD} .sunder-adjust", "dark")

    table.rig(grip=15, fling=4)
    attack = player.attack(knight, "Broadsword (Swung)", target=orc)
    take(gm, "waiting", "#sunder-waiting", "dark")
    gm.click(attack, "Axe", by=1)
    player.click(attack, "Damage", dice=[3, 3])
    sheet = gm.open_sheet(orc, "modern").selector
    gm.press(f"{sheet} .ms-tab-item[data-tab=combat]")
    take(gm, "badges", f"{sheet} .ms-melee-attacks", "dark")
    gm.close_windows()

    player.target(ogre)
    player.open_hud(knight)
    player.press(".sunder-hud-toggle")
    player.press(".sunder-hud", "Beat")
    take(player, "token-menu", ".sunder-hud", "dark")

    bandit = table.add_token(stat_block("Bandit"), name="Bandit", at=(7, 3))
    table.rig(damage=7, grip=3)
    gm.attack(ogre, "Maul (Swung)", target=bandit)
    gm.parry(bandit, "Broadsword", by=5)
    take(gm, "guess", f"{CARD}:has(.sunder-guesses)", "light")

    take(gm, "settings", gm.open_settings(), "dark")


def main(folder):
    if not packages.REAL_GAME_AID:
        sys.exit(
            "The pictures show Game Aid's own sheets. Set SUNDER_GAME_AID to an installed copy's folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    dice = RiggedDice()
    with (
        TemporaryDirectory() as data,
        listening_in_thread(Config(data_dir=Path(data), make_roller=lambda _: dice)) as server,
        closing(Stage(scale=2)) as stage,
    ):
        play(Table(stage, 14, server, dice), folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
