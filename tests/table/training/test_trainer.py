import json
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.bot import finish
from oneonta_tui.coach.marks import Mark
from oneonta_tui.coach.puzzles import shipped
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import MODES
from oneonta_tui.storage.mistakes import MOST_MISTAKES, Mistake
from oneonta_tui.storage.training import FIRST_RATING, MOST_TRIES, PuzzleForm, PuzzleTry
from oneonta_tui.table.training import rating, trainer
from oneonta_tui.table.training.drill import Drill
from oneonta_tui.table.training.mistakes import mistakes_in
from tests.support.fixtures import experts  # noqa: F401
from tests.support.training import THEN, badly_played, some_mistakes, wrong_move
from tests.table.person import Person

SAMPLES = Path(__file__).parents[2] / "storage" / "samples"


def train(folder, mode="solitaire", theme=None, after=timedelta()):
    person = Person(folder)
    solving = trainer.Trainer(
        person.profile, person.tasks, MODES.get(mode), theme, lambda: THEN + after
    )
    person.think()
    return solving


def solve(solving):
    told = solving.answer(solving.drill.answer[0])
    solving.next()
    return told


def test_right_answers_raise_the_rating_and_build_a_streak_in_that_mode_alone(tmp_path):
    solving = train(tmp_path)
    told = [solve(solving) for _ in range(3)]
    ratings = [FIRST_RATING, *(each.rating for each in solving.form.tries)]
    assert ratings == sorted({*ratings}) and len(ratings) == 4
    assert told[-1].result.endswith("3 in a row, your best yet!")
    assert solving.answer(wrong_move(solving.drill)).result.endswith("ends a streak of 3.")
    assert (solving.form.streak, solving.form.best_streak) == (0, 3)
    assert train(tmp_path, "versus").form == PuzzleForm()


def test_a_wrong_first_try_is_on_disk_at_once_and_a_second_changes_nothing(tmp_path):
    solving, twin = train(tmp_path), train(tmp_path)
    assert solving.drill.source == twin.drill.source  # Leaving skips nothing.
    assert not solving.answer(wrong_move(solving.drill)).is_right
    kept = train(tmp_path)
    assert kept.form.rating < FIRST_RATING and kept.drill.source != solving.drill.source
    solving.try_again()
    assert solve(solving).is_right and solve(twin).is_right
    assert train(tmp_path).form == kept.form


def test_the_rating_picks_the_puzzle():
    puzzles = [replace(shipped("solitaire")[0], id=f"{n}", rating=n) for n in range(800, 2200, 5)]
    for level in 1000, 1900:
        form = PuzzleForm((PuzzleTry("x", THEN.date(), "", True, level),))
        assert level - 130 <= rating.next_for(form, puzzles).rating <= level - 70


def test_a_theme_finds_its_game_and_its_puzzles_come_round_unrated(tmp_path, monkeypatch):
    two = [replace(each, theme="rare") for each in shipped("euchre")[:2]]
    monkeypatch.setattr(trainer, "shipped", lambda m: two if m.name == "euchre" else shipped(m))
    solving = train(tmp_path, None, "rare")
    missed = solving.drill.source
    solving.answer(wrong_move(solving.drill))
    solving.next()
    solve(solving)
    assert solving.drill.source == missed and "not rated" in solving.task
    assert {solve(solving).result for _ in range(5)} == {"Only a first try is rated."}
    assert train(tmp_path, None).mode.name == "euchre"


@pytest.mark.parametrize(
    ("mode", "options"),
    [("solitaire", {"cards": 7}), ("versus", {}), ("versus", {"players": 4}), ("euchre", {})],
)
@pytest.mark.parametrize("deals", [1, 3])
def test_every_mistake_and_blunder_is_set_again_in_other_suits(mode, options, deals):
    games = (badly_played(mode, seed, deals, **options) for seed in range(20))
    log, review = next(game for game in games if Mark.MISTAKE in game[1].account.marks)
    bad = [each for each in review.verdicts if each.mark in (Mark.MISTAKE, Mark.BLUNDER)]
    drills = [*map(Drill.of_mistake, mistakes_in(log, review, THEN))]
    assert bad
    for verdict, drill in zip(bad, drills, strict=True):
        assert [card[0] for card in drill.view.hand] == [card[0] for card in verdict.view.hand]
        assert drill.view.hand != verdict.view.hand
        assert drill.view.points == verdict.view.points
        assert sorted(drill.advice.values.values()) == sorted(verdict.advice.values.values())
        assert drill.reason(wrong_move(drill))


def test_a_mistake_comes_back_ever_later_and_soon_after_a_miss(tmp_path):
    (mistake, *_), store = some_mistakes(), Person(tmp_path).profile.mistakes
    store.add([mistake])
    hands, gaps, after = [], [], timedelta()
    for is_right in True, True, True, False:
        solving = train(tmp_path, after=after)
        assert solving.drill.source.id == mistake.id
        hands.append(solving.drill.view.hand)
        solving.answer(solving.drill.answer[0] if is_right else wrong_move(solving.drill))
        store.add([mistake])  # Made again, it keeps its place.
        assert not isinstance(train(tmp_path, after=after).drill.source, Mistake)
        gaps.append(store.all()[0].due - THEN - after)
        after += gaps[-1]
    assert gaps[3] < timedelta(hours=1) < timedelta(1) < gaps[0] < gaps[1] < gaps[2]
    assert len({*hands}) == 4 and solving.form == PuzzleForm()


def test_both_files_are_bounded(tmp_path):
    profile, mistake = Person(tmp_path).profile, some_mistakes()[0]
    days = range(MOST_MISTAKES + 5)
    profile.mistakes.add(replace(mistake, id=f"{n}", made=THEN + timedelta(n)) for n in days)
    assert {each.id for each in profile.mistakes.all()} == {*map(str, days[5:])}
    tries = [PuzzleTry(f"{n}", THEN.date(), "", True, 1000) for n in range(MOST_TRIES + 5)]
    profile.training.change("euchre", lambda _: PuzzleForm(tuple(tries)))
    assert [*profile.training.form("euchre").tries] == tries[5:]


def test_the_samples_of_format_1_still_open(tmp_path):
    for name in "puzzles", "mistakes":
        (tmp_path / f"{name}.json").write_bytes((SAMPLES / f"{name}-1.json").read_bytes())
    solving = train(tmp_path, after=timedelta(30))
    assert solving.standing == ("Rating 1100", "Streak 1")
    assert solving.drill.source.memory.times == 1
    assert solve(solving).result.startswith("It comes back in")


@pytest.mark.parametrize(
    "damage", [{"record": "{}"}, {"advice": {"move": "AS"}}, {"made": "2020-03-01T12:00:00"}]
)
def test_a_damaged_mistake_is_left_out_with_a_warning(tmp_path, damage):
    document = json.loads((SAMPLES / "mistakes-1.json").read_text())
    document["mistakes"][0] |= damage
    (tmp_path / "mistakes.json").write_text(json.dumps(document))
    person = Person(tmp_path)
    solving = trainer.Trainer(person.profile, person.tasks, MODES["solitaire"])
    assert solving.drill.source.id != document["mistakes"][0]["id"]
    assert "left out" in person.profile.warnings[0]
    assert len(person.profile.mistakes.all()) == len(document["mistakes"]) - 1


@pytest.mark.parametrize(
    ("table", "entry"), [("chances", None), ("chances", 1e308), ("by_seat", [[0, 0]] * 3)]
)
def test_advice_that_could_not_be_put_into_words_is_left_out(tmp_path, table, entry):
    document = json.loads((SAMPLES / "mistakes-1.json").read_text())
    advice = document["mistakes"][0]["advice"]
    advice[table] = entry and dict.fromkeys(advice["values"], entry)
    (tmp_path / "mistakes.json").write_text(json.dumps(document))
    person = Person(tmp_path)
    solving = trainer.Trainer(person.profile, person.tasks, MODES["solitaire"])
    assert solving.drill.source.id == document["mistakes"][1]["id"]
    assert "left out" in person.profile.warnings[0]


def test_no_other_way_in_loads_the_rating_or_spacing_libraries():
    script = (
        "import sys, oneonta_tui.cli.main, oneonta_tui.frontends.plain.launch\n"
        "import oneonta_tui.ui.screens.title, oneonta_tui.ui.table_screen.solo\n"
        "print({'fsrs', 'openskill'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize(("demo_moves", "is_kept"), [(0, True), (1, True), (99, False)])
def test_a_finished_game_leaves_the_mistakes_of_your_own_moves(tmp_path, demo_moves, is_kept):
    person, mode = Person(tmp_path), MODES["solitaire"]
    table = person.open(NewGame(mode.game, mode.rules({"cards": 7, "rounds": 2}), 1))
    for _ in range(demo_moves):
        if table.view.legal:
            table.move(finish(table.demo_move(table.view)).move, by_computer=True)
        elif not table.view.winners:
            table.next_deal()
        person.think()
    person.play(table)
    assert bool(person.profile.mistakes.all()) is is_kept
    assert bool(person.profile.progress.games("solitaire")) is (not demo_moves)
