"""The browser benchmark's measures, on calls whose depth and size are known."""

from scripts.benchmarks.traffic import Recording, bytes_by_kind

CALLS = """() => void (async () => {
    const post = (content) => ChatMessage.create({content});
    await Promise.all([post("a"), post("b")]);
    void post("c");
    await post("d");
    await post("e");
})()"""


def test_calls_made_together_share_a_round_and_one_that_waits_is_in_the_next(new_table):
    table = new_table()
    recording = Recording(table)
    recording.in_rounds(lambda: table.gm.js(CALLS), 0)

    [step] = recording.steps
    assert {call["data"][0]["content"]: depth for depth, call in step} == {
        "a": 1,
        "b": 1,
        "c": 2,
        "d": 2,
        "e": 3,
    }


def test_a_setting_weighs_its_whole_value_and_a_roll_only_its_stamp(table, gm):
    orc = table.add_token("orc")
    gm.js("() => game.settings.register('world', 'probe', {scope: 'world', type: Object})")
    gm.set("world", "probe", {"long": "x" * 5000, "count": 1})
    recording = Recording(table)
    recording.by_the_clock(lambda: gm.set("world", "probe", {"long": "x" * 5000, "count": 2}), 0)
    recording.by_the_clock(lambda: gm.dodge(orc, modifiers={"y" * 900: 1}), 0)

    sizes = bytes_by_kind([call for step in recording.steps for _, call in step])
    [roll] = [call for _, call in recording.steps[1] if call["name"] == "ChatMessage"][:1]
    assert 5000 < sizes["setting world.probe"] < 5100
    assert 0 < sizes["stamps on rolls"] < len(str(roll["data"])) - len(roll["data"][0]["content"])
