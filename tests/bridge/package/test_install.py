import json
import zipfile
from pathlib import Path

import pytest
from typer.testing import CliRunner

from sunder_bridge.cli.app import app
from sunder_bridge.package import archive
from sunder_bridge.package.install import InstallError, find_modules_folder, install


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "Local"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return tmp_path


def sunder(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("win32", "Local/FoundryVTT"),
        ("darwin", "Library/Application Support/FoundryVTT"),
        ("linux", ".local/share/FoundryVTT"),
        ("linux", "FoundryVTT"),
    ],
)
def test_foundry_is_found_where_each_system_keeps_it(home, platform, place):
    (home / place / "Data").mkdir(parents=True)
    assert find_modules_folder(None, platform) == home / place / "Data" / "modules"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_data_folder_that_was_moved_is_followed(home, encoding):
    for folder in ("Local/FoundryVTT/Config", "Local/FoundryVTT/Data", "Jeux é/Data"):
        (home / folder).mkdir(parents=True)
    options = json.dumps({"dataPath": str(home / "Jeux é")}, ensure_ascii=False)
    (home / "Local/FoundryVTT/Config/options.json").write_text(options, encoding=encoding)
    assert find_modules_folder(None, "win32") == home / "Jeux é/Data/modules"


def test_when_foundry_is_not_found_the_message_says_where_it_looked(home):
    with pytest.raises(InstallError, match=r"not found in .*Application Support.*sunder install FOLDER"):
        find_modules_folder(None, "darwin")


@pytest.mark.parametrize("named", ["vtt", "vtt/Data", "vtt/Data/modules"])
def test_any_level_of_the_data_folder_may_be_named(home, named):
    (home / "vtt/Data/modules").mkdir(parents=True)
    assert sunder("install", home / named).exit_code == 0
    assert contents(home / "vtt/Data/modules/gurps-sunder") == archive.files()


@pytest.mark.parametrize(
    ("named", "words"), [("absent", "There is no folder"), (".", "not Foundry's data folder")]
)
def test_a_wrong_folder_is_refused_and_left_alone(home, named, words):
    (home / "letter.txt").touch()
    result = sunder("install", home / named)
    assert result.exit_code == 1
    assert words in result.stderr
    assert [path.name for path in home.iterdir()] == ["letter.txt"]


def test_installing_again_leaves_nothing_of_the_earlier_copy_and_all_of_other_modules(home):
    (home / "modules/other").mkdir(parents=True)
    target = install(home / "modules")
    (target / "stale.js").touch()
    assert contents(install(home / "modules")) == archive.files()
    assert sorted(path.name for path in target.parent.iterdir()) == ["gurps-sunder", "other"]


def test_a_failed_install_keeps_the_earlier_copy(home, monkeypatch):
    target = install(home / "modules")
    before = contents(target)
    monkeypatch.setattr(archive, "files", lambda: {"a": b"", "a/b": b""})
    with pytest.raises(InstallError, match="can't be written"):
        install(home / "modules")
    assert contents(target) == before
    assert list(target.parent.iterdir()) == [target]


def test_the_zip_for_a_hosted_foundry_has_the_module_at_its_root(home):
    assert sunder("module-zip", home).exit_code == 0
    with zipfile.ZipFile(home / archive.zip_name()) as written:
        assert {name: written.read(name) for name in written.namelist()} == archive.files()
        assert json.loads(written.read("module.json"))["id"] == "gurps-sunder"


@pytest.mark.parametrize("name", ["absent/module.zip", "notes.txt"])
def test_a_zip_that_cant_be_written_there_is_refused(home, name):
    result = sunder("module-zip", home / name)
    assert result.exit_code == 1
    assert str(home / name) in result.stderr
    assert list(home.iterdir()) == []
