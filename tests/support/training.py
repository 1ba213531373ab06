"""Mistakes to train on, and the keys that make a move."""

from datetime import UTC, datetime

from oneonta_tui.bots.bot import finish
from oneonta_tui.coach.review import Review
from oneonta_tui.play.dealing import deal, first_log
from oneonta_tui.registry import MODES
from oneonta_tui.table.questions import Question
from oneonta_tui.table.training.mistakes import mistakes_in

THEN = datetime(2020, 3, 1, 12, tzinfo=UTC)


def badly_played(mode, seed=1, deals=1, **options):
    """A game in which everyone made the last legal move, and the review of its last deal."""
    mode = MODES[mode]
    log = first_log(mode.game, mode.rules(options), seed)
    for number in range(1, deals + 1):
        if number > 1:
            log.add_deal(deal(seed, number, log.rules, log.state.next_dealer))
        while log.state.to_move is not None:
            log.add_move(log.state.legal_moves()[-1])
    review = Review(mode.game, log.deals[-1], 0)
    finish(review.think())
    return log, review


def some_mistakes():
    games = [badly_played("solitaire", seed, cards=7) for seed in (1, 2)]
    return [mistake for game in games for mistake in mistakes_in(*game, THEN)]


def wrong_move(drill):
    return next(move for move in drill.view.legal if move not in drill.answer)


def make_move(desk, move):
    """By its keys, through any follow-up questions."""
    question = desk.shell.screen.prompt.question
    while isinstance(question, Question):
        choice = question.choices[question.way_to(move)]
        desk.press(choice.key)
        question = choice.answer
    desk.settle()
    return desk
