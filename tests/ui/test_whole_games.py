"""The real program in a pseudo-terminal, played by someone who sees only the screen."""

import json
import re
import signal

import pytest

from oneonta_tui.storage.home import user_home
from oneonta_tui.storage.preferences import Preferences
from tests.support.player import BREATH, QUICK, Player
from tests.support.positions import REPLIES, TRICKS, next_key, write_record
from tests.support.reading import FIRST_SCORE, OTHER, YOURS, TableReader


def play_out(player):
    """Returns each round's points, as the screen explained them."""

    def explained():
        found = re.findall(r"Bid \+\d, took \d: (?:.* = )?([+-]?\d+)", player.program.text)
        return [*map(int, found[:1])]

    points = []
    for table in player.questions():
        points += explained()
        if player.by_mouse:
            player.click(place_to_click(table))
        else:
            player.press(next_key(table))
    return points + explained()


def place_to_click(table):
    for hand in (YOURS, OTHER):
        if keys := table.playable(hand):
            return table.card_place(keys[-1], hand)
    if "Deal round" in table.prompt:
        return table.felt
    return table.answer_place("1" if "Your bid?" in table.prompt else "3")


@pytest.fixture
def record(tmp_path):
    return write_record(tmp_path / "game.json", ["+4"])


@pytest.fixture
def classic():
    Preferences(user_home(pytest.fail)).change(display="classic")


def high_scores(start):
    program = start("scores", "--json")
    assert program.wait_exit() == 0
    return [
        (
            *(table["rules"][name] for name in ("cards", "rounds", "exposed")),
            row["name"],
            row["points"],
        )
        for table in json.loads(program.raw)["tables"]
        for row in table["scores"]
    ]


def final_score(program):
    return int(re.search(r"Final score: (\S+)", program.text)[1])


@pytest.mark.slow
def test_a_partie_by_keyboard_from_the_show_to_the_high_scores(start):
    program = start()
    player = Player(program)
    program.wait_for("Press any key")
    program.press("x")
    program.press(program.wait_for(lambda: re.search(r"(\d)  Solitaire", program.text))[1])
    program.wait_for("Cards in each hand")
    program.press("7", "down", "2", "enter")
    program.wait_for("Round 1 of 2")
    program.press(*["up"] * 6)
    program.wait_for("0.0 s")

    points = play_out(player)
    assert len(points) == 2
    assert final_score(program) == sum(points)
    assert FIRST_SCORE.search(program.text)
    program.pause(BREATH)
    program.press(*"Quido", "enter")
    program.wait_for("Play again?")
    program.press("n")
    program.wait_for("  Solitaire")
    for entry in (r"(\d)  Scores and games", r"(\d)  High scores"):
        program.press(program.wait_for(lambda entry=entry: re.search(entry, program.text))[1])
    program.wait_for("7 cards, 2 rounds")
    program.wait_for(lambda: re.search(rf"1 Quido +\+?{sum(points)} ", program.text))
    program.press("f7", "y")
    assert program.wait_exit() == 0
    program.assert_restored()

    assert high_scores(start) == [(7, 2, False, "Quido", sum(points))]


@pytest.mark.slow
def test_a_partie_by_mouse_alone_on_a_classic_picture_in_a_large_window(start, classic):
    program = start(*QUICK, size=(121, 40))
    player = Player(program, by_mouse=True)
    player.click("Press any key")
    player.click("  Solitaire")
    assert program.wait_for("╔═╡ ONEONTA") == (20, 7)
    program.wait_for("Start (Enter)")
    for option, arrow, times in (
        ("Cards in each", "◄", 2),
        ("Rounds", "◄", 3),
        ("cards face up", "►", 1),
    ):
        _, y = program.find(option)
        for _ in range(times):
            program.click(program.lines[y].index(arrow), y)
    player.click("Start (Enter)")

    points = play_out(player)
    assert len(points) == 2
    assert final_score(program) == sum(points)
    player.click(" OK ")
    program.wait_for("Play again?")
    player.click(TableReader(program).answer_place("Y"))
    program.wait_for("Your bid?")
    player.click("F7 Quit")
    program.wait_for("Quit Oneonta?")
    player.click(" Y ")
    assert program.wait_exit() == 0
    program.assert_restored()

    assert high_scores(start) == [(7, 2, True, "Player", sum(points))]


def test_a_partie_against_the_computer_by_mouse_at_80x24(start):
    program = start("versus", "--cards", 7, "--rounds", 2, "--seed", 3, *QUICK, size=(80, 24))
    play_out(Player(program, by_mouse=True))
    yours, hers = map(int, re.search(r"Total +(\S+)│ +(\S+)", program.text).groups())
    winner = "You win" if yours > hers else "Vera wins"
    assert f"{winner} the partie, {max(yours, hers)} to {min(yours, hers)}" in program.text
    assert TableReader(program).prompt == "Play again? Y N"
    assert program.lines[0].startswith("╔")
    assert "F7 Quit" in program.lines[-1]


@pytest.mark.parametrize("rows", [24, 25, 40])
def test_a_click_lands_on_the_very_edge_of_a_card(start, record, rows, classic):
    program = start("open", record, *QUICK, size=(80, rows))
    program.wait_for("Follow suit")
    x, y = program.find("▐J♣")
    program.click(x, y + 5 if rows == 24 else y - 1)  # The side with no number.
    program.click(x - 1, y)
    program.wait_for(lambda: TableReader(program).last_trick == "K♣ Q♣ Dummy")
    program.wait_for("[3]")
    x, y = program.find("▐K♦")
    program.click(x, y)
    program.wait_for(lambda: TableReader(program).last_trick == "Q♦ K♦ You")


def test_open_goes_on_from_the_last_position(start, tmp_path):
    record = write_record(tmp_path / "game.json", ["+4", *TRICKS[:10]])
    program = start("open", record, *QUICK)
    player = Player(program)
    assert player.question().cards() == {"1": "LJ", "4": "A♠"}
    assert "Trick 6 of 7" in program.text
    assert play_out(player)[0] == 3
    assert "Not ranked: opened from a file." in program.text


@pytest.mark.slow
def test_demo_plays_a_partie_with_no_key_pressed(start):
    program = start("solitaire", "--demo", "--cards", 7, "--rounds", 2, *QUICK)
    program.wait_for("Play again?")
    assert "Round 2 of 2" in program.text
    assert "Not ranked: demo mode made a move." in program.text
    assert high_scores(start) == []


def test_a_window_too_small_waits_with_the_game_intact(start, record, classic):
    program = start("open", record, *QUICK)
    program.wait_for("Follow suit")
    program.wait_for("0.0 s")
    program.wait_for("[7]")
    program.pause(0.2)
    table = program.lines
    for size in ((79, 25), (80, 23)):
        program.resize(*size)
        program.wait_for("Window too small: it is {}x{}".format(*size))
    program.press("6")
    program.click(46, 4)
    program.pause(0.05)
    program.wait_for(lambda: not program.unread_input)
    program.pause(0.1)
    program.resize(80, 25)
    program.wait_for(lambda: program.lines == table)
    program.resize(100, 31)
    program.wait_for(lambda: [line[10:90] for line in program.lines[3:28]] == table)
    program.click(*TableReader(program).card_place("7"))
    program.wait_for(lambda: TableReader(program).last_trick == "K♣ J♣ Dummy")


def test_a_window_too_small_can_still_be_quit(start):
    program = start("solitaire", *QUICK, size=(40, 10))
    program.wait_for("too small")
    program.press("q")
    program.wait_for("Quit?")
    program.press("y")
    assert program.wait_exit() == 0
    program.assert_restored()


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["term", "interrupt"])
def test_a_signal_during_the_deal_restores_the_terminal(start, number):
    program = start("versus", "--seed", 1)
    program.wait_for("Round 1 of 5")
    assert program.mess
    program.signal(number)
    assert program.wait_exit() in (-number, 128 + number)
    program.assert_restored()
    assert b"Traceback" not in program.raw


@pytest.mark.parametrize(
    ("flags", "env"),
    [
        (("--ascii", "M"), {}),
        pytest.param((), {"LC_ALL": "C", "NO_COLOR": "1"}, marks=pytest.mark.needs("locales")),
    ],
    ids=["flags", "environment"],
)
def test_a_round_in_pure_ascii_with_no_colour(start, record, flags, env):
    program = start("open", record, *flags, *QUICK, env=env)
    player = Player(program)
    table = player.question()
    assert " ".join(table.cards().values()) == "LJ AD KD AS 10H QC JC"
    assert (table.trumps(), table.playable()) == (["LJ", "AD", "KD"], ["6", "7"])
    for key in REPLIES:
        player.answer(key)
    program.wait_for("Bid +4, took 5: 4 - 1 = 3")
    program.press("t")
    program.wait_for("LEAD WON")
    program.press("?")
    program.wait_for("THE KEYS")
    assert program.raw.isascii()
    styles = b";".join(re.findall(rb"\x1b\[([\d;]*)m", program.raw)).split(b";")
    assert {int(style or 0) for style in styles} <= {0, 1, 7, 22, 27}
