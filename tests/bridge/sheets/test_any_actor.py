"""Whatever JSON arrives, it is read or refused with a reason."""

import json
import os

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sunder_bridge.cli.gear_json import as_json
from sunder_bridge.cli.gear_terminal import render
from sunder_bridge.sheets import CORRECTABLE, DEFAULT_FORMAT, Correction, SheetError, make_fighter, read_sheet

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("SUNDER_EXAMPLES", "40")),
    suppress_health_check=list(HealthCheck),
)
PIECES = """Axe Shield Mail Torso Skull Claw Bow Armor Swung Thrust Fine Damage Resistance
Striking ST DR HP DB vs crushing sw thr d
2d cut imp cr lb kg 0 1 4 99999999999 - + / * † ( ) [ ] , ; . x ½ ² ٣ меч \ud800"""
phrases = st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]), max_size=7).map("".join)
scalars = st.one_of(
    phrases, phrases, st.none(), st.booleans(), st.integers(), st.floats(), st.text(max_size=8)
)
anything = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(phrases, inner, max_size=3),
    max_leaves=4,
)
USUAL = {
    "name": ["Axe", "Small Shield", "Mail Shirt", "Claw", "Bow", "Damage Resistance 2", "Striking ST"],
    "where": ["Torso", "Skull", "Vitals"],
    "damage": ["2d cut", "sw cr"],
    "split": [{"cr": 2}, {"cut": "9"}],
    "pageref": ["B287", "LT114"],
}


def rows(keys):
    fields = {key: st.sampled_from(USUAL.get(key, [1, "4", 12])) | anything for key in keys}
    row = st.fixed_dictionaries({keys[0]: fields.pop(keys[0])}, optional=fields | {"contains": anything})
    return (
        st.lists(st.one_of(row, row, anything), max_size=3).map(lambda found: dict(enumerate(found)))
        | anything
    )


@st.composite
def actors(draw):
    actor = {"system": {"melee": {}}}
    for path, keys in DEFAULT_FORMAT.fields.items():
        if keys or draw(st.booleans()):
            *parents, last = path.split(".")
            holder = actor
            for parent in parents:
                holder = holder.setdefault(parent, {})
            holder[last] = draw(rows(keys) if keys else scalars)
    return json.loads(json.dumps(actor))


corrections = st.builds(
    Correction,
    item=st.sampled_from(["name:axe", "name:small shield", "name:bow", "armor:all", "armor:torso"]),
    field=st.sampled_from(sorted({field for fields in CORRECTABLE.values() for field in fields})),
    value=st.sampled_from(
        ["0", "3", "yes", "shield", "natural", "none", "whip", "fibrous", "skull", "iron", "²"]
    ),
)


@seeded
@given(actors(), st.lists(corrections, max_size=3))
def test_an_actor_with_anything_in_its_fields_is_read(actor, fixes):
    sheet = read_sheet(actor, fixes)
    assert read_sheet(DEFAULT_FORMAT.pick(actor), fixes) == sheet
    assert json.dumps(as_json(sheet), allow_nan=False, ensure_ascii=False).encode()
    render(sheet)
    assert all(layer.dr >= 0 for armor in sheet.armor for layer in armor.layers)
    for item in sheet.items:
        assert not item.breakable or (item.gear.weight > 0 and item.hp > 0)
        assert make_fighter(sheet, item).hp > 0


@seeded
@given(anything | st.fixed_dictionaries({"system": anything, "items": anything}))
def test_anything_else_is_refused_with_what_to_bring(value):
    try:
        said = read_sheet(value).name
    except SheetError as error:
        said = str(error)
    assert "Export Data" in said
