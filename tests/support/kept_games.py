"""Short games of each kind, played at a `Desk`, for the tests of what is kept."""

from harness.desk import Desk
from harness.homes import games
from oneonta_tui.storage.game_store import Folder
from tests.support.euchre import EuchreTable
from tests.support.positions import next_key
from tests.support.reading import TableReader

GAMES = {
    "solitaire": ("solitaire", "--cards", 7, "--rounds", 1),
    "versus": ("versus", "--players", 3, "--cards", 7, "--rounds", 1, "--level", "beginner"),
    "euchre": ("euchre", "--target", 3, "--level", "beginner"),
}


def begun(*args, moves=0):
    desk = Desk(*args, "--delay", 0)
    desk.settle()
    play(desk, moves)
    return desk


def session_of(desk):
    return desk.app.screens[0].table.session


def moves_of(desk):
    return [[*deal.moves] for deal in session_of(desk).log.deals]


def play(desk, moves):
    """Answer this many questions. In Euchre it makes trump at every chance."""
    for _ in range(moves):
        if "EUCHRE" in desk.lines[0]:
            table = EuchreTable(desk)
            key = "y" if "Deal hand" in table.prompt else next(iter(table.playable()), "2")
        else:
            key = next_key(TableReader(desk))
        assert key, desk.text
        desk.press(key)
        desk.settle()


def finish(desk):
    for _ in range(100):
        if TableReader(desk).is_over:
            return desk
        play(desk, 1)
    raise AssertionError(f"The game does not end:\n{desk.text}")


def choose(desk, *entries):
    """Follow menus by their text."""
    for entry in entries:
        desk.click(f"  {entry}")
    desk.settle()
    return desk


def from_menu(desk, *entries):
    desk.press("esc")
    return choose(desk, *entries)


def from_title(*entries):
    return choose(Desk("--no-intro", "--delay", 0), *entries)


def quit_at_once(desk):
    desk.press("f7", "y")
    assert desk.has_quit


def said(desk):
    """The words of the notice on top, which the window may have broken anywhere."""
    return desk.shell.screen._prompt.question.text


def paths(folder):
    return [file.path for file in games().files(Folder[folder])]
