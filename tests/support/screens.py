"""Ways to reach every screen but the table, each with something to show."""

from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from harness.desk import Desk
from harness.monkey import CHALLENGE, show_a_rung
from harness.room import Room
from oneonta_tui.coach.puzzles import themes
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.play.challenge.code import encode
from oneonta_tui.registry import MODES
from oneonta_tui.storage.progress import Assessment
from oneonta_tui.storage.standings import Result
from tests.support.kept_games import GAMES, begun, choose, finish, play
from tests.support.training import make_move, wrong_move

SAVE = Path(__file__).parents[1] / "storage" / "samples" / "save-1.json"
LONG = ("solitaire", "--cards", 10, "--rounds", 3)
SEVEN = ("versus", "--players", 7, "--rounds", 1, "--level", "beginner")


def _pressed(desk, *keys):
    desk.press(*keys)
    desk.settle()
    return desk


def _title(*entries):
    desk = Desk("--no-intro", "--delay", 0)
    profile = desk.app.profile
    for at, name in enumerate(("Ada", "Christabella", "Bo", "Ada")):
        profile.scores.add(OneontaRules(), name, 17 - 6 * at, f"a{at}")
        profile.scores.add(OneontaRules(cards=7), name, 12 - 5 * at, f"b{at}")
        beaten = {"Vera": at == 0, "Otis": at > 1}
        profile.standings.add(Result(f"c{at}", "versus", at == 1, beaten, ["bids"]))
        profile.standings.add_given_away("versus", [3 - at / 2, 1.5, 2 / (at + 1)], f"c{at}")
    return choose(desk, *entries)


def _intro():
    desk = Desk()
    desk.wait(1.3)
    return desk


def _seven_seats():
    return _pressed(_title("Against the computer"), "7")


def _history(*args):
    finish(begun(*args))
    return _title("Scores and games", "History")


def _after_a_deal(args, key):
    desk = begun(*args)
    while desk.shell.screen.playback.view.scored is None:
        play(desk, 1)
    return _pressed(desk, key)


def _late(key):
    return _pressed(begun(*LONG, moves=32), key)


def _opened(option):
    desk = _title("Options")
    desk.set(music="always")
    desk.click(option)
    return _pressed(desk, "enter")


def _browse():
    nobody = SimpleNamespace(tables=list, trouble="", close=lambda: None)
    with patch("oneonta_tui.ui.friends.browsing.Browser", lambda: nobody):
        return Desk("join", "--name", "Bob", "--no-intro")


def _progress():
    desk = _title()
    theme = next(iter(themes(MODES["euchre"].game)))
    for at in range(14):
        game = Assessment(
            "euchre", 1_790_000_000 + 90_000 * at, 55 + 2 * at + at % 3 * 5, {theme: 1}
        )
        desk.app.profile.progress.add(str(at), game)
    return _pressed(desk, "p")


def _rung():
    desk = _title("Ladder")
    show_a_rung(desk.app)
    return _pressed(desk)


def _daily_result(key, by_deal):
    dailies = [*_title().app.profile.dailies.values()][int(key) - 1]
    for days_ago in 0, 1, 2, 5:
        dailies.begin(day := date.today() - timedelta(days_ago), "a")
        dailies.finish(day, "a", 9, 14, by_deal=by_deal)
    return _pressed(_title("Daily deal"), key)


def _challenge_met():
    desk = begun("challenge", encode(CHALLENGE))
    return _pressed(desk, "f2")


def _saves():
    begun(*GAMES["euchre"], moves=3).app.quit()
    return _title("Scores and games", "Open a game")


def _puzzle(mode, is_missed=False):
    desk = _pressed(Desk("train", "--game", mode))
    return make_move(desk, wrong_move(desk.shell.screen.trainer.drill)) if is_missed else desk


ALONE = {
    "intro": _intro,
    "title": _title,
    "quit": lambda: _pressed(_title(), "f7"),
    "menu": lambda: _title("Scores and games"),
    "setup-solitaire": lambda: _title("Solitaire"),
    "setup-two": lambda: _title("Against the computer"),
    "setup-seven": _seven_seats,
    "setup-euchre": lambda: _title("Euchre"),
    "picker": lambda: _pressed(_title("Euchre"), "p"),
    "options": lambda: _title("Options"),
    "colours": lambda: _opened("Text colour"),
    "tunes": lambda: _opened("Kinds of music"),
    "browse": _browse,
    "name": lambda: _pressed(_title("Options"), "enter"),
    "help": lambda: _pressed(_title(), "f5"),
    "scores": lambda: _title("Scores and games", "High scores"),
    "standings": lambda: _title("Scores and games", "Standings"),
    "standings-solitaire": lambda: _pressed(_title("Scores and games", "Standings"), "left"),
    "history": lambda: _history(*GAMES["versus"]),
    "saves": _saves,
    "progress-empty": lambda: _pressed(_title(), "p"),
    "progress": _progress,
    "ladder": lambda: _title("Ladder"),
    "rung": _rung,
    "calendar": lambda: _title("Scores and games", "Daily calendar"),
    "daily-result": lambda: _daily_result("1", [(2, 2), (-1, 3), (5, 4), (0, 2), (3, 3)]),
    "daily-euchre": lambda: _daily_result("2", [(1, 1), (-2, 1), (4, 2), (-1, -1)] * 2),
    "challenge-code": lambda: Desk("challenge"),
    "challenge-offer": lambda: _pressed(_history(*GAMES["solitaire"]), "x"),
    "challenge-met": _challenge_met,
    "replay": lambda: _pressed(Desk("replay", SAVE), *["right"] * 7),
    "replay-seven": lambda: _pressed(_history(*SEVEN), "enter", "end"),
    "replay-ten-cards": lambda: _pressed(_history(*LONG), "enter", *["right"] * 5),
    "review": lambda: _after_a_deal(LONG, "r"),
    "review-euchre": lambda: _after_a_deal(GAMES["euchre"], "r"),
    "review-seven": lambda: _pressed(_after_a_deal(SEVEN, "r"), "a"),
    "show-me": lambda: _pressed(begun(*LONG), "h", "y", "m"),
    "tricks": lambda: _late("t"),
    "tricks-euchre": lambda: _after_a_deal(GAMES["euchre"], "t"),
    "score": lambda: _late("v"),
    "puzzle": lambda: _puzzle("versus"),
    "puzzle-missed": lambda: _puzzle("solitaire", is_missed=True),
    "puzzle-euchre": lambda: _puzzle("euchre", is_missed=True),
    "rules": lambda: _pressed(begun(*GAMES["euchre"]), "l"),
}
SHARED = ("host", "host-seven", "guest", "chat")


@contextmanager
def reached(name, folder):
    if name in ALONE:
        yield ALONE[name]()
        return
    with Room(folder) as room:
        host = room.host(*(("versus", "--players", 7) if name == "host-seven" else ("euchre",)))
        guest = room.join("Bob")
        guest.press("c", *"Hello", "enter")
        if name == "chat":
            host.press("enter", "esc")
            host.choose("Chat so far")
        room.wait(20)
        yield guest if name == "guest" else host
