"""Badges, on every sheet that Game Aid registers."""

from tests.browser.module.scripted import flag
from tests.foundry.packages import REAL_GAME_AID

REGISTERED = "() => Object.keys(CONFIG.Actor.sheetClasses.character)"
LISTS = {"gurps.GurpsActorCombatSheet": {"melee"}, "gurps.GurpsInventorySheet": {"equipment"}}
"""The sheets that lack one of the two lists."""


def badge(name, text, **fields):
    return {
        "equipment": None,
        "name": name,
        "rows": [name],
        "text": text,
        "title": "",
        "tone": "bad",
    } | fields


def test_each_sheet_has_one_badge_beside_each_row_and_it_can_be_clicked(table, server, gm, player, knight):
    knife = badge("Large Knife", "5/9, dropped", command="pickup knife")
    server.write(gm, flag(knight, badges=[knife, badge("Medium Shield", "16/20", tone="worn")]))
    rows = [row["name"] for row in table.rows(knight, where="melee")]
    texts = {"Large Knife": knife["text"], "Medium Shield": "16/20"}
    everywhere = [("equipment", name, text) for name, text in texts.items()]
    everywhere += [("melee", name, texts[name]) for name in rows if name in texts]
    sheets = player.js(REGISTERED)
    kinds = {"0.18": 9 if REAL_GAME_AID else 5, "1.0": 3}[table.layout.name]
    assert (len(sheets), len(everywhere)) == (kinds, 5)

    shown, wanted = {}, {}
    for id_ in sheets:
        sheet = player.open_sheet(knight, id_)
        shown[id_] = sorted((one.list, one.name, one.text) for one in sheet.badges)
        wanted[id_] = sorted(one for one in everywhere if one[0] in LISTS.get(id_, {"melee", "equipment"}))
        if sheet.badges:
            player.press(f"{sheet.selector} button.sunder-badge")
        player.close_windows()
    assert shown == wanted
    assert [event.text for event in server.heard("command")[1:]] == ["pickup knife"] * len(sheets)
