"""A game's whole life, with no front end."""

import gc
import subprocess
import sys
import weakref
from datetime import date

import pytest

from harness import stand_in
from oneonta_tui.play.seat import Dealt, Joined, Moved, Unranked
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.table import saves
from oneonta_tui.table.autosave import claim
from oneonta_tui.table.lesson import LessonTable
from oneonta_tui.table.news import DailyBegun, DailyResult, Hint, Weighed
from oneonta_tui.table.opening import deal_of, open_table
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError, Why
from tests.support.lessons import LESSONS
from tests.table.person import SHORT, Person

every_mode = pytest.mark.parametrize("mode", SHORT)


@pytest.fixture
def person(tmp_path):
    with stand_in.same_luck(), stand_in.quick_experts():
        yield Person(tmp_path / "ann")


def refusal(request, *arguments):
    with pytest.raises(RefusedError) as caught:
        request(*arguments)
    return caught.value


@every_mode
def test_a_game_is_played_kept_ranked_and_weighed(person, mode):
    table, profile = person.play(person.start(mode)), person.profile
    assert {Dealt, Moved} <= {type(update.event) for update in table.updates}
    assert [type(news) for news in table.news] == [Weighed]
    (finished,) = profile.games.files(Folder.FINISHED, Folder.UNFINISHED)
    assert saves.read(finished).log.state.view(0) == table.view
    page = profile.standings.page(mode)
    assert (page.games, len(page.given_away)) == (1, table.view.number)
    assert table.results.place == (mode == "solitaire")
    assert not profile.warnings


def test_a_high_score_is_stored_and_rated_before_it_is_signed(person):
    table = person.play(person.start("solitaire"))
    assert table.results.wants_name
    table.results.sign("Ann")
    (score,) = person.profile.scores.table(table.seat.rules)
    assert (score.name, score.points) == ("Ann", table.view.points[0])
    assert score.skill == round(table.news[0].account.skill, 2)


@every_mode
def test_a_game_is_continued_where_it_was_left(person, mode):
    table = person.play(person.start(mode), 2)
    (file,) = person.profile.games.files(Folder.UNFINISHED)
    assert refusal(claim, person.profile, file).why is Why.FILE_TROUBLE
    table.close()
    again = person.open(claim(person.profile, file))
    assert (again.view, type(again.latest.event)) == (table.view, Joined)
    again.abandon()
    assert not person.profile.games.files(Folder.UNFINISHED)


def test_a_table_that_is_closed_before_any_task_has_run_is_kept(person):
    mode = MODES["solitaire"]
    open_table(person.profile, person.tasks, NewGame(mode.game, mode.rules({}))).close()
    assert len(person.profile.games.files(Folder.UNFINISHED)) == 1


def test_refusals_are_typed_and_change_nothing(person):
    table = person.start("solitaire")
    before = table.latest
    assert str(refusal(table.move, table.view.hand[0])) == "You must bid first."
    assert refusal(table.move, "+99").why is Why.ILLEGAL
    assert refusal(table.move, "+1", before.serial - 1).why is Why.OUT_OF_TURN
    assert refusal(table.next_deal).why is Why.OUT_OF_TURN
    assert refusal(table.undo).why is Why.NOTHING_TO_UNDO
    assert refusal(table.review, 1).why is Why.NOTHING_TO_REVIEW
    assert refusal(table.tricks_begun).why is Why.NO_TRICK_YET
    assert isinstance(refusal(table.hint), UnconfirmedError)
    assert (table.latest, table.seat.unranked) == (before, [])


def test_a_hint_and_an_undo_cost_the_rank_once_confirmed(person):
    table = person.start("solitaire")
    opening = table.view
    table.hint(sure=True)
    person.think()
    (hint,) = table.news
    assert isinstance(hint, Hint)
    table.move(hint.advice.move)
    assert refusal(table.undo).why is Why.UNDO_COSTS_RANK
    table.undo(sure=True)
    assert (table.view, table.seat.unranked) == (opening, [Unranked.HINT, Unranked.REPLAY])
    assert person.play(table).results.ranking == "Not ranked: a hint was given."
    assert refusal(table.undo).why is Why.GAME_OVER
    assert not person.profile.scores.tables()


def test_a_save_replaces_another_only_when_sure(person):
    table = person.start("euchre")
    path = table.save("Sunday")
    person.play(table, 1)
    assert refusal(table.save, "SUNDAY").why is Why.NAME_TAKEN
    assert table.save("SUNDAY", sure=True) == path
    (file,) = person.profile.games.files(Folder.SAVED)
    assert person.open(saves.read(file)).view == table.view


def test_a_saves_name_is_printable_and_as_short_as_a_reader_counts(person):
    table = person.start("euchre")
    for name in ("", "x" * 25, "a\x1b[2J", "caf\ufffd", "e" + "\u0301" * 99):
        assert refusal(table.save, name).why is Why.BAD_SAVE_NAME
    assert not person.profile.games.files(Folder.SAVED)
    assert table.save("x" * 24).exists()
    assert table.save("e\u0301" * 24).exists()


def test_only_the_days_first_try_counts(person, monkeypatch):
    monkeypatch.setitem(MODES["solitaire"].daily, "rounds", 1)
    first, second = (
        person.play(person.open(deal_of(person.profile, MODES["solitaire"], date.today())))
        for _ in range(2)
    )
    assert [type(news) for news in first.news] == [DailyBegun, DailyResult, Weighed]
    assert (first.news[1].is_first, second.news[1].is_first) == (True, False)
    assert second.seat.unranked == [Unranked.RETRY]
    assert person.profile.dailies["solitaire"].days()[date.today()].game_id == first.game_id


def test_best_play_is_stored_for_a_daily_deal_that_is_left_at_once(person, monkeypatch):
    monkeypatch.setitem(MODES["solitaire"].daily, "rounds", 1)
    table = person.open(deal_of(person.profile, MODES["solitaire"], date.today()))
    while not table.view.winners:
        person.think()
        table.move(table.view.legal[-1])
    table.close()
    person.think()
    assert person.profile.dailies["solitaire"].days()[date.today()].best_play is not None


def test_a_lesson_takes_only_its_own_move_and_keeps_no_game(person):
    table = LessonTable(*LESSONS["bowers"], person.profile, person.tasks)
    person.think()
    assert refusal(table.move, "pass").why is Why.NOT_THE_LESSONS_MOVE
    assert refusal(table.hint).why is Why.IN_A_LESSON
    while table.view.scored is None:
        assert not person.profile.lessons.done()
        table.move(table.steps[table.view].move)
        person.think()
    assert not person.profile.games.files(*Folder)


@every_mode
@pytest.mark.parametrize("moves", [0, 3, 500])
def test_a_closed_table_is_freed_without_the_collector(person, mode, moves):
    gc.disable()
    try:
        table = person.play(person.start(mode), moves)
        if table.view.legal:
            table.hint(sure=True)  # Left half-way.
        alive = [weakref.ref(each) for each in (table, table.session, table.seat, table.coaching)]
        table.close()
        del table
        assert [each() for each in alive] == [None] * 4
    finally:
        gc.enable()


def test_it_needs_nothing_of_a_screen():
    code = (
        "import sys, oneonta_tui.table.opening, oneonta_tui.net.host, oneonta_tui.net.visit\n"
        "from oneonta_tui.registry import GAMES, part_of\n"
        "[part_of(g, p) for g in GAMES.values() for p in ('words', 'questions', 'reasons')]\n"
        "print(*(name for name in sys.modules if '.ui' in name or 'blessed' in name))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
