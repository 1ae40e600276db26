import json

import pytest
from typer.testing import CliRunner

from sunder_bridge import fighters
from sunder_bridge.cli.app import app
from tests.bridge.sheets.actors import actor, row


def gear(*arguments):
    return CliRunner().invoke(app, ["gear", *map(str, arguments)], env={"COLUMNS": "200"})


@pytest.fixture
def saved(tmp_path):
    def save(content, name="actor.json"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return path

    return save


def test_json_has_the_documented_shape(saved):
    found = json.loads(gear(saved(fighters.load("knight")), "--json").stdout)
    sword, shield = found["weapons"][0], found["shields"][0]
    assert (found["name"], found["st"]) == ("Dame Ysolde", 13)
    assert {"kind": "sword", "weight": 3, "quality": "good", "dr": 6, "hp": 11}.items() <= sword.items()
    swung = {"name": "Swung", "motion": "swing", "damage": "2d cut", "min_st": 10, "two_handed": False}
    assert swung.items() <= sword["modes"][0].items()
    assert {"weight": 14, "db": 2, "dr": 4, "hp": 20, "db_in_scores": True}.items() <= shield.items()
    assert found["armor"]["torso"] == [{"family": "mail", "dr": 4, "flexible": True, "dr_crushing": 2}]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_other_line_ends_and_key_order_read_the_same(saved, encoding):
    export = actor(melee=[row("Меч"), row("Axe")])
    resaved = json.loads(json.dumps(export), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    content = json.dumps(resaved, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert gear(saved(content), "--json").stdout == gear(saved(export, "clean.json"), "--json").stdout != ""


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"version": 5, "profile": {"name": "A"}, "attributes": []}, "GCS character file"),
        ({"name": "A", "system": {"abilities": {}}, "_stats": {"systemId": "dnd5e"}}, "'dnd5e'"),
        ({"name": "A", "system": {"attributes": {"hp": {}}}}, "another Foundry game system"),
        ({"name": "A", "system": {"eqt": {}, "melee": {}}}, "Game Aid item"),
        ({"name": "Axe", "system": {"importid": "e1", "actions": {}}}, "a Game Aid item"),
        ([1], "a list"),
        (b"<?xml version='1.0'?><root/>", "XML"),
        (b"", "empty"),
        (b'{"name": ', "line 1, column 10"),
        (b'{"name": "\xe9\xe9"}', "UTF-8"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_another_kind_of_file_is_named_and_the_rest_are_still_read(saved, content, message):
    result = gear(saved(content, "other.json"), saved(actor()), "--json")
    error, found = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, found["name"]) == (1, "Tester")
    assert all(message in said and "other.json" in said for said in (error["error"], result.stderr))


def test_a_missing_file_is_named(tmp_path):
    result = gear(tmp_path / "gone.json")
    assert (result.exit_code, "gone.json: This file cannot be opened" in result.stderr) == (1, True)


def test_the_table_marks_guesses_and_keeps_names_as_text(saved):
    shown = gear(saved(actor(melee=[row("[/bold] \x1b[2J Zzyx"), row("Axe", damage="lots")]))).stdout
    assert "[/bold]" in shown
    assert "\x1b" not in shown
    assert "sword?" in shown
    assert "Not read: Axe (Swung)" in shown


@pytest.mark.parametrize("words", [{"zzyx": "flail"}, [{"word": "zzyx", "meaning": "flail"}]])
def test_words_come_from_a_file(saved, words):
    result = gear(saved(actor(melee=[row("Zzyx")])), "--json", "--words", saved(words, "words.json"))
    assert json.loads(result.stdout)["weapons"][0]["kind"] == "flail"


def test_a_bad_words_file_shows_how_to_write_one(saved):
    result = gear(saved(actor()), "--words", saved({"zzyx": 3}, "words.json"))
    assert (result.exit_code, "Write words as" in result.stderr) == (1, True)


def test_an_export_keeps_its_gms_corrections(saved):
    flags = {"version": 1, "corrections": [{"item": "name:axe", "field": "hp", "value": "40"}]}
    export = actor(melee=[row("Axe")]) | {"flags": {"gurps-sunder": flags}}
    assert json.loads(gear(saved(export), "--json").stdout)["weapons"][0]["hp"] == 40
