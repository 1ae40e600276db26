"""On either layout, a figure that a sheet does not keep is a failed write, and an edit by hand is not."""

import pytest

from tests.browser.newer_game_aid.plays import doctor, hit, tell

pytestmark = pytest.mark.foundry(14)

LOSE = """([when, path]) => {
  const lose = (changes) => {
    const [, parent, key] = path.match(/(.*)\\.(.*)/);
    if (globalThis.losing) delete foundry.utils.getProperty(changes, parent)?.[key];
    return changes;
  };
  globalThis.losing = true;
  if (when === "leaving") Hooks.on("preUpdateActor", (_actor, changes) => void lose(changes));
  else CONFIG.Actor.documentClass.forStorage = lose;
}"""
"""Another module takes that part out of each update as it is `leaving`, or Foundry does as it is `stored`."""
MEND = "() => void (globalThis.losing = false)"
EDIT_BEFORE_THE_ANSWER = """(edit) => {
  const { prototype } = CONFIG.Actor.documentClass;
  const { update } = prototype;
  prototype.update = async function (changes, options) {
    const result = await update.call(this, changes, options);
    if (Object.keys(edit).every((path) => path in changes)) await update.call(this, edit);
    return result;
  };
}"""


def to_an_actor(write):
    return write["name"] == "Actor"


def stored(table, token):
    """All that a ruling can leave on a sheet."""
    flags = {key: value for key, value in table.flags(token).items() if value}
    return table.hp(token), table.fp(token), table.statuses(token), flags


@pytest.mark.parametrize(("when", "linked"), [("leaving", True), ("stored", True), ("stored", False)])
def test_a_wound_that_the_sheet_drops_leaves_no_trace_and_lands_once_when_tried_again(
    table, gm, orc, when, linked
):
    spearman = table.add_token("spearman", linked=linked)
    table.set_game_aid("add-shock-at-turn", "Immediately")
    card = hit(gm, orc, spearman)
    before, updates = stored(table, spearman), len(table.writes_to("Actor"))
    gm.js(LOSE, [when, "system.HP"])
    gm.click(card, "Apply")

    assert stored(table, spearman) == before
    assert (len(table.writes_to("Actor")) == updates) == (when == "leaving")
    assert "could not be written" in gm.card(card)
    assert "Applied" not in gm.card(card)
    assert "did not keep the change to system.HP" in gm.card()
    gm.js(MEND)
    gm.answer("Try again")
    assert (table.hp(spearman), table.statuses(spearman)) == (9, {"shock3"})


@pytest.mark.parametrize(("damage", "part"), [("1d fat", "FP"), ("1d ctrl", "additionalresources")])
def test_fp_and_trackers_are_read_back_too(table, gm, orc, spearman, damage, part):
    table.add_tracker(spearman)
    fp = table.fp(spearman)
    gm.drop_damage(gm.roll_otf(orc, damage, dice=[5]), spearman)
    card = gm.card()
    gm.js(LOSE, ["stored", f"system.{part}"])
    gm.click(card, "Apply")
    assert "could not be written" in gm.card(card)

    gm.js(MEND)
    gm.answer("Try again")
    assert (fp - table.fp(spearman), table.tracker(spearman)) == ((3, 0) if part == "FP" else (0, 3))


def test_a_dropped_wound_is_still_a_failure_if_its_flags_cannot_be_taken_back_at_first(
    table, gm, orc, spearman
):
    table.expect_error("refused this write")
    card = hit(gm, orc, spearman)
    gm.js(LOSE, ["stored", "system.HP"])
    table.refuse_write(to_an_actor, after=1, times=2)
    gm.click(card, "Apply")
    assert "could not be written" in gm.card(card)
    assert table.hp(spearman) == 12
    assert not table.flags(spearman).get("applied")


def test_an_edit_that_lands_just_after_the_wound_stands(table, gm, orc, spearman):
    card = hit(gm, orc, spearman)
    gm.js(EDIT_BEFORE_THE_ANSWER, table.layout.changes(table.actor(spearman), {"system.HP.value": 11}))
    updates = len(table.writes_to("Actor"))
    gm.click(card, "Apply")
    assert (table.hp(spearman), len(table.writes_to("Actor")) - updates) == (11, 2)
    assert "Applied" in gm.card(card)


@pytest.mark.parametrize("is_kept", [True, False])
def test_an_edit_that_lands_just_ahead_of_the_wound_is_wounded_once_or_reported(
    table, gm, orc, spearman, is_kept
):
    card = hit(gm, orc, spearman)
    held = table.hold_write(to_an_actor)
    with table.unsettled():
        gm.click(card, "Apply")
        held.wait()
        table.update_actor(spearman, {"system.HP.value": 10})
        if not is_kept:
            gm.js(LOSE, ["stored", "system.HP"])
        held.release()
    assert table.hp(spearman) == (7 if is_kept else 9)
    assert "Applied" in gm.card(card)
    assert any("was overwritten" in notice.text for notice in gm.notifications()) != is_kept


@pytest.mark.layout("0.18", reason="In 1.0 loot is Items")
def test_a_looted_row_that_the_sheet_drops_takes_the_others_back_with_it(table, gm, orc, spearman):
    tell(gm, orc, "set axe wear 4", "set axe dropped")
    before = table.actor(spearman)["system"]
    gm.js(LOSE, ["stored", "system.melee"])
    gm.select(spearman)
    gm.press(".sunder-take")
    assert "did not keep the change to system.melee" in gm.card()
    assert (table.actor(spearman)["system"], table.wear(spearman, "Axe")["lost"]) == (before, 0)


def test_the_doctor_names_a_field_that_a_character_does_not_store(table, gm, orc, spearman):
    assert "Every field that Sunder needs is on each character (2)" in doctor(gm)
    [path] = table.layout.changes(table.actor(spearman), {"system.HP.value": 1})
    forget = "([id, key]) => void delete game.actors.get(id)._source.system.HP[key]"
    gm.js(forget, [spearman.actor.id, path.rpartition(".")[2]])
    report = doctor(gm)
    assert "Problems found: 1" in report
    assert f"{path}, which these characters lack (1): Spearman" in report
