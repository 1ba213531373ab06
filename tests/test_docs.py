import re
from pathlib import Path

import pytest

from oneonta_tui.cli import title
from oneonta_tui.cli.arguments import commands, help_text, parse

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "command", [title.command(), *commands().values()], ids=lambda each: each.name
)
def test_the_man_page_names_every_command_and_option(command):
    page = (ROOT / "docs" / "oneonta.6").read_text(encoding="utf-8").replace("\\-", "-")
    flags = set(re.findall(r"--[a-z][a-z-]+", help_text(command)))
    missing = {flag for flag in flags if flag not in page and flag.replace("no-", "") not in page}
    assert command.name in page
    assert not missing


def test_the_readme_examples_are_command_lines_that_parse():
    lines = re.findall(
        r"^oneonta ([^#\n]*)", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert len(lines) >= 5
    for line in lines:
        command, _ = parse([word.strip("'") for word in line.split()])
        assert command.name in ("", line.split()[0])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_headings(page):
    for name, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8")
    ):
        text = (page.parent / name if name else page).read_text(encoding="utf-8").lower()
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    pages = [page.name for page in (ROOT / "docs").iterdir() if page.is_file()]
    assert [name for name in pages if f"(docs/{name})" not in readme] == []
