import io
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import version

import orjson
import pytest

from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with listening_in_thread(Config(data_dir=tmp_path_factory.mktemp("data"))) as server:
        yield server


def get(site, path, headers=None):
    with closing(HTTPConnection(site.host, site.port)) as connection:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read()


def test_health_says_only_that_the_server_is_up(site):
    assert get(site, "/health?now") == (200, b'{"status":"ok"}')


def test_the_manifest_leads_to_a_zip_of_the_whole_module(site):
    manifest = orjson.loads(get(site, "/module.json")[1])
    assert (manifest["id"], manifest["version"]) == ("gurps-sunder", version("gurps-sunder"))
    assert manifest["manifest"] == site.manifest_url
    origin, name = manifest["download"].rsplit("/", 1)
    assert (origin, name) == (f"http://127.0.0.1:{site.port}", f"gurps-sunder-{manifest['version']}.zip")
    with zipfile.ZipFile(io.BytesIO(get(site, f"/{name}")[1])) as archive:
        assert orjson.loads(archive.read("module.json")) == manifest
        listed = [
            *manifest["esmodules"],
            *manifest["styles"],
            *(each["path"] for each in manifest["languages"]),
        ]
        assert set(listed) <= set(archive.namelist())


def test_behind_a_proxy_the_manifest_uses_the_proxys_address(site):
    _, body = get(site, "/module.json", {"Host": "sunder.example", "X-Forwarded-Proto": "https"})
    assert orjson.loads(body)["manifest"] == "https://sunder.example/module.json"


def test_a_host_header_that_is_no_address_is_ignored(site):
    _, body = get(site, "/module.json", {"Host": "a b/<c>"})
    assert orjson.loads(body)["manifest"] == site.manifest_url


@pytest.mark.parametrize("path", ["/token", "/../token", "/journal.sqlite3", "/gurps-sunder-0.0.0.zip"])
def test_nothing_else_is_served(site, path):
    assert get(site, path)[0] == 404
