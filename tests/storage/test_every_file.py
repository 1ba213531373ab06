"""What holds for every shared file, whatever it stores."""

import json
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from oneonta_tui import storage
from oneonta_tui.storage.home import Home
from oneonta_tui.storage.json_file import FileType, JsonFile

HERE = Path(__file__).parent
MODULES = [import_module(m.name) for m in walk_packages(storage.__path__, f"{storage.__name__}.")]
KINDS = {
    "scores" if kind.name == "ONEONTA.SCR" else Path(kind.name).stem: kind
    for module in MODULES
    for kind in vars(module).values()
    if isinstance(kind, FileType)
}


@pytest.fixture
def stored(put, home, said):
    def stored(stem, document):
        put(KINDS[stem].name, json.dumps(document))
        return JsonFile(KINDS[stem], Home(home, said.append))

    return stored


def test_each_shared_file_has_a_sample_of_each_format_and_a_row_in_the_docs():
    page = (HERE.parents[1] / "docs" / "files.md").read_text("utf-8")
    assert KINDS
    for stem, kind in KINDS.items():
        assert f"| `{kind.name}`" in page
        for number in range(1, kind.format + 1):
            assert (HERE / "samples" / f"{stem}-{number}.json").is_file()


@pytest.mark.parametrize("stem", KINDS)
def test_a_newer_file_is_never_changed(stored, sample, home, said, stem):
    newer = json.loads(sample(f"{stem}-1.json")) | {"format": KINDS[stem].format + 1}
    file = stored(stem, newer)
    assert file.read() == KINDS[stem].parse({})
    file.update(lambda old: old)
    assert not file.erase()
    assert (home / KINDS[stem].name).read_text() == json.dumps(newer)
    assert [each.split(",")[0] for each in said] == [
        "A newer version of Oneonta wrote the file"
    ] * 3


@pytest.mark.parametrize("stem", [stem for stem in KINDS if stem != "settings"])
def test_a_file_whose_main_key_is_spoilt_is_not_taken_for_empty(stored, sample, home, said, stem):
    document = json.loads(sample(f"{stem}-1.json"))
    main_key = [*document][1]
    document["spoilt"] = document.pop(main_key)
    stored(stem, document).update(lambda old: old)
    assert main_key in said[0]
    assert json.loads((home / f"{KINDS[stem].name}.damaged-1").read_text()) == document


@pytest.mark.parametrize(
    ("stem", "way"),
    [
        ("daily", ["late"]),
        ("daily", ["late", "2026-01-01"]),
        ("ladder", ["beaten", "versus", 0]),
        ("ladder", ["has_history"]),
        ("lessons", ["done", "oneonta", 0]),
        ("progress", ["dropped"]),
        ("puzzles", ["modes", "solitaire", "doubt"]),
        ("puzzles", ["modes", "solitaire", "tries", 0]),
        ("standings", ["counted", 0]),
        ("standings", ["pages", "euchre", "streak"]),
        ("standings", ["pages", "euchre", "given_away", 1]),
    ],
)
def test_a_bad_value_takes_nothing_else_with_it(stored, sample, said, stem, way):
    document = json.loads(sample(f"{stem}-1.json"))
    if stem == "daily":
        document["late"] = {"2026-01-01": 3, "2026-01-02": 4}
    holder = document
    for key in way[:-1]:
        holder = holder[key]
    holder[way[-1]] = [None]
    damaged = deepcopy(document)
    del holder[way[-1]]
    assert stored(stem, damaged).read() == KINDS[stem].parse(document)
    (warning,) = said
    assert "Only that is left out" in warning


@pytest.mark.needs("file modes")
def test_a_private_file_stays_private_when_it_is_mended(stored, sample, home):
    document = json.loads(sample("known-hosts-1.json"))
    document["hosts"].append(None)
    assert len(stored("known-hosts", document).read().hosts) == 2
    for name in ("known-hosts.json", "known-hosts.json.damaged-1"):
        assert (home / name).stat().st_mode & 0o077 == 0
