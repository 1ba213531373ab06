"""The shape of the source. Imports inside functions and under TYPE_CHECKING count too."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import oneonta_tui
from oneonta_tui.ui.router import ROUTES, route

ROOT = Path(oneonta_tui.__file__).parent
PATHS = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.rglob("*.py")
}


@pytest.fixture(scope="module")
def trees():
    return {name: ast.parse(path.read_text("utf-8")) for name, path in PATHS.items()}


@pytest.fixture(scope="module")
def imports(trees):
    return {name: [*own_imports(tree)] for name, tree in trees.items()}


def own_imports(tree):
    """Each statement that imports modules of ours, with those modules."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            assert not node.level, "A relative import would go unseen here"
            inner = [f"{node.module}.{each.name}" for each in node.names]
            names = {name if name in PATHS else node.module for name in inner}
        else:
            names = {each.name for each in node.names} if isinstance(node, ast.Import) else set()
        if names & PATHS.keys():
            yield node, names & PATHS.keys()


def check_for_circles(imports):
    graph = {name: {m for _, found in imports[name] for m in found} for name in imports}
    TopologicalSorter(graph).prepare()


@pytest.mark.slow
def test_no_file_is_part_of_a_circle(imports):
    check_for_circles(imports)


@pytest.mark.slow
def test_a_circle_through_a_function_would_be_found(imports):
    late = ast.parse("def f():\n    from oneonta_tui.table.table import Table")
    with pytest.raises(CycleError):
        check_for_circles({**imports, "oneonta_tui.text": own_imports(late)})


@pytest.mark.slow
def test_few_imports_of_our_own_are_indented(imports):
    late = [name for name in imports for node, _ in imports[name] if node.col_offset]
    assert len(late) <= 30, late


@pytest.mark.slow
def test_one_class_name_has_one_meaning(trees):
    """Each game is a namespace of its own, but may not take a shared name either."""
    homes = {}
    for module, tree in trees.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                homes.setdefault(node.name, []).append(module)
    for name, modules in homes.items():
        games = {module.split(".")[2] for module in modules if ".games." in module}
        assert len(modules) in (1, len(games)), f"{name} is defined in {modules}"


@pytest.mark.parametrize("name", ROUTES)
def test_every_route_leads_somewhere(name):
    assert callable(route(name))
