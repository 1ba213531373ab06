"""Every table, in windows of every shape."""

import re
from itertools import combinations, product
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from harness.desk import Desk
from oneonta_tui.cards.deck import card_in, card_label
from oneonta_tui.ui.canvas import Canvas, Rect
from oneonta_tui.ui.colors import YELLOW
from oneonta_tui.ui.personas import PERSONAS
from oneonta_tui.ui.table_screen.scene import Slot
from oneonta_tui.ui.window import Window
from tests.support.euchre import SOUTH
from tests.support.kept_games import begun, moves_of
from tests.support.positions import TRICKS
from tests.ui.test_sizes import assert_framed

TABLES = {
    "solitaire": ("solitaire", "--rounds", 10),
    "exposed": ("solitaire", "--exposed", "--cards", 7, "--rounds", 1),
    "two": ("versus", "--players", 2, "--cards", 7, "--rounds", 1),
    "two-open": ("versus", "--players", 2, "--cards", 10, "--open-hands"),
    "three": ("versus", "--players", 3, "--cards", 10),
    "seven": ("versus", "--players", 7, "--rounds", 1),
    "euchre": ("euchre",),
    "cutthroat": ("euchre", "--no-teams"),
}
WINDOWS = [*product((80, 89, 100, 120, 133, 160, 200, 240), (24, 25, 30, 35, 40, 50, 55, 70))]
CHAT = [("Bo", "Good evening")]
each_table = pytest.mark.parametrize("table", TABLES)


@pytest.fixture
def pictures(monkeypatch):
    """The place and the cells of each card and portrait that is drawn."""
    drawn, paste = [], Canvas.paste

    def record(canvas, x, y, cells):
        if canvas.width >= 80:
            drawn.append((Rect(x, y, len(cells[0]), len(cells)), cells))
        paste(canvas, x, y, cells)

    monkeypatch.setattr(Canvas, "paste", record)
    return drawn


def overlap(one, other):
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def assert_pictures_are_whole(desk, pictures):
    stage, rows = desk.canvas.stage, desk.canvas.rows
    # Euchre's face-down cards are held in a fan.
    is_fanned = desk.shell.screen.title == "EUCHRE"
    apart = [each for each in pictures if not (is_fanned and each[1][0][0][0] == "┌")]
    for area, _ in pictures:
        assert stage.holds(area.x, area.y) and stage.holds(area.right - 1, area.bottom - 1)
    for (one, _), (other, _) in combinations(apart, 2):
        assert not overlap(one, other), desk.text
    for area, cells in apart:
        shown = [row[area.x : area.right] for row in rows[area.y : area.bottom]]
        pairs = (
            pair for both in zip(shown, cells, strict=True) for pair in zip(*both, strict=True)
        )
        added = "".join(cell[0] for cell, own in pairs if cell != own and cell[2] != YELLOW)
        is_small_portrait = area.width == 9 and area.height <= 4
        assert len(added.replace(" dealer  ", "")) <= (6 if is_small_portrait else 1), desk.text


def assert_no_part_is_empty(desk):
    """There is something in each quarter of the width, and of the height."""
    stage = desk.canvas.stage
    lines = [line[1:-1] for line in desk.lines[stage.y : stage.bottom]]
    for strips in lines, ["".join(column) for column in zip(*lines, strict=True)]:
        quarter = len(strips) // 4
        assert all("".join(strips[at * quarter :][:quarter]).strip() for at in range(4)), desk.text


def words(desk):
    return {*re.findall(r"[A-Za-z]{4,}", desk.text)}


def play_on(desk, moves):
    for _ in range(moves):
        if desk.shell.screen.playback.view.scored is None:
            desk.press("enter")
            desk.settle()


@each_table
@pytest.mark.parametrize("moves", [0, 3, 30], ids=["bidding", "playing", "scored"])
def test_the_table_fills_the_window_and_nothing_is_cut(table, moves, pictures):
    desk = begun(*TABLES[table], "--seed", 5)
    play_on(desk, moves)
    screen = desk.shell.screen
    alone = screen.scene
    # These give way to pictures, to panels or to a larger hand.
    needed = words(desk) - {"JOKER", "joker", "LARGE", "small", "Last", "trick", "South"}
    for at, (columns, rows) in enumerate(WINDOWS):
        has_friends = at % 3 == 0
        screen.scene = (lambda: replace(alone(), chat=CHAT)) if has_friends else alone
        pictures.clear()
        desk.resize(columns, rows)
        visible = Window(columns, rows, desk.app.size).visible_rows(desk.canvas)
        assert (len(visible[0]), len(visible)) == (columns, rows)
        assert_framed(desk, desk.app.size)
        assert_pictures_are_whole(desk, pictures)
        assert not needed - words(desk), desk.text
        if moves < 30:
            assert_no_part_is_empty(desk)
        if has_friends and (columns >= 133 or rows >= 40):
            assert "Bo: Good evening" in desk.text


@pytest.mark.parametrize("moves", [("pass",) * 3, ("pass", "order")], ids=["bid", "discard"])
@pytest.mark.parametrize("keys", [(), ("h",)], ids=["", "hint"])
def test_neither_a_sixth_card_nor_a_hint_covers_a_picture(euchre, moves, keys, pictures):
    desk = euchre(*moves, dealer=SOUTH)
    with patch(
        "oneonta_tui.table.coaching.coaching.explain", lambda *_, **__: "A hint of one line."
    ):
        desk.press(*keys)
    desk.settle()
    desk.set(card_front="jumbo")
    for window in WINDOWS:
        pictures.clear()
        desk.resize(*window)
        assert_framed(desk, desk.app.size)
        if keys:  # A tag takes the foot of its card.
            pictures[:] = [(replace(a, height=a.height - 1), cells[:-1]) for a, cells in pictures]
        assert_pictures_are_whole(desk, pictures)
        assert "►You◄" in desk.text and "DEALER" in desk.text


@pytest.mark.parametrize("table", ["two-open", "seven", "euchre"])
def test_cards_in_flight_keep_in_the_frame(table):
    desk = Desk(*TABLES[table], "--seed", 5, "--delay", 0.3)
    desk.set(animation="fast")
    frames = 0
    for _ in range(4):
        for _ in desk.frames():
            assert_framed(desk, desk.app.size)
            frames += 1
            desk.app.window = WINDOWS[23 * frames % len(WINDOWS)]
        desk.press("enter")
    assert frames > 20


@each_table
def test_every_card_is_a_target_in_every_window(table):
    desk = begun(*TABLES[table], "--seed", 5)
    scene = desk.shell.screen.scene()
    seat = scene.view.seat
    for window in WINDOWS:
        desk.resize(*window)
        for index, card in enumerate(scene.slots[seat]):
            (area, _), *_ = (each for each in desk.canvas._targets if each[1] == Slot(seat, index))
            assert desk.lines[area.y][area.x + 1 :].startswith(card_label(card))
            for corner in product((area.x + 1, area.right - 2), (area.y, area.bottom - 1)):
                assert desk.canvas.action_at(*corner) == Slot(seat, index)


@each_table
def test_a_deal_can_be_played_by_mouse_while_the_window_changes(table):
    desk, clicked = begun(*TABLES[table], "--seed", 5), 0
    screen = desk.shell.screen
    while screen.playback.view.scored is None:
        desk.resize(*WINDOWS[(7 + 23 * clicked) % len(WINDOWS)])
        choice, before = screen.prompt.question.choices[-1], len(moves_of(desk)[-1])
        if screen.scene().asked_hand is None:
            desk.press(screen.prompt.question.choices[0 if clicked else 1].key)
        else:
            desk.click(f"[{choice.key}]")
            assert card_in(moves_of(desk)[-1][before]) == card_in(choice.answer)
            clicked += 1
        desk.settle()
    assert clicked >= 5


@each_table
def test_cards_grow_with_the_window(table, pictures):
    desk, heights = begun(*TABLES[table], "--seed", 5), []
    for window in (80, 25), (120, 30), (160, 50), (240, 70):
        pictures.clear()
        desk.resize(*window)
        heights.append(max(area.height for area, _ in pictures))
    assert heights == sorted({*heights}) and heights[::3] == [5, 15]


def test_a_window_past_the_largest_picture_has_it_in_the_middle():
    desk = Desk("solitaire")
    desk.resize(300, 80)
    window = Window(300, 80, desk.app.size)
    assert (desk.canvas.width, desk.canvas.height, window.left, window.top) == (240, 70, 30, 5)


@each_table
def test_no_card_touches_the_frame_in_the_smallest_window(table):
    desk = begun(*TABLES[table], "--seed", 5)
    desk.resize(80, 24)
    assert not {"▐", "▌"} & {*desk.lines[2]}


@pytest.mark.parametrize("window", [(80, 25), (100, 31), (120, 37), (200, 55), (240, 70)])
def test_the_coachs_tags_leave_a_jumbo_rank_and_its_corner_in_view(sit, window):
    desk = sit("+4", *TRICKS[:4])
    desk.resize(*window)
    desk.set(card_front="jumbo")
    before = desk.lines
    cards = [area for area, action in desk.canvas._targets if isinstance(action, Slot)]
    desk.press("h")
    desk.settle()
    tags = 0
    for area in (area for area in cards if area.height > 1):
        top, *rank, foot = (
            (old[area.x : area.right], new[area.x : area.right])
            for old, new in zip(before[area.y : area.bottom], desk.lines[area.y :], strict=False)
        )
        assert top[0][:4] == top[1][:4] and all(old == new for old, new in rank)
        tags += bool(re.search(r"\d\.\d", foot[1]))
    assert tags == 2


@pytest.mark.parametrize("window", [(80, 24), (80, 25), (160, 50)])
def test_the_opponent_of_a_two_handed_game_has_a_face_and_a_voice(window, pictures):
    desk = begun("versus", "--players", 2, "--cards", 10, "--seed", 5)
    pictures.clear()
    desk.resize(*window)
    persona = PERSONAS[desk.shell.screen.scene().players[1].character]
    assert sum(area.width > 2 * area.height for area, _ in pictures) == 2
    assert persona.greeting in desk.text
    play_on(desk, 30)
    assert any(line in desk.text for line in persona.pleased + persona.vexed)
    desk.set(table_talk=False)
    assert not any(line in desk.text for line in persona.pleased + persona.vexed)


def test_a_trick_is_not_listed_before_it_has_left_the_table(sit):
    desk = sit("+4", *TRICKS[:1], flags=("--delay", 1))
    desk.resize(160, 31)
    desk.set(autotrick=False)
    desk.press("enter")
    desk.settle()
    listed = r" 1 +\w+[♣♦♥♠]? +\w+[♣♦♥♠] (You|Dummy)"
    assert "WON" in desk.text and not re.search(listed, desk.text)
    desk.press("enter")
    desk.settle()
    assert re.search(listed, desk.text)
