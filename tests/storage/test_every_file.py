from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

from oneonta_tui import storage
from oneonta_tui.storage.json_file import FileType

HERE = Path(__file__).parent


def test_each_shared_file_has_a_sample_of_each_format_and_a_row_in_the_docs():
    modules = (
        import_module(m.name) for m in walk_packages(storage.__path__, f"{storage.__name__}.")
    )
    kinds = [each for m in modules for each in vars(m).values() if isinstance(each, FileType)]
    page = (HERE.parents[1] / "docs" / "files.md").read_text("utf-8")
    assert kinds
    for kind in kinds:
        assert f"| `{kind.name}`" in page
        stem = "scores" if kind.name == "ONEONTA.SCR" else Path(kind.name).stem
        for number in range(1, kind.format + 1):
            assert (HERE / "samples" / f"{stem}-{number}.json").is_file()
