"""Steps through a recorded game, with every hand face up."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.deck import find_card
from oneonta_tui.coach.review import Verdict, judge
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.coaching import Reviewing, after_me
from oneonta_tui.frontends.plain.dialogue import Dialogue
from oneonta_tui.frontends.plain.narrator import Narrator, result
from oneonta_tui.frontends.plain.show_me import show_me
from oneonta_tui.frontends.plain.sitting import Leaving, leave, looks, play_alone
from oneonta_tui.frontends.plain.speech import sentence
from oneonta_tui.play.players import against_computer
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Changed, Dealt, Event
from oneonta_tui.table.coaching import review_words
from oneonta_tui.table.coaching.reviews import Reviews
from oneonta_tui.table.words import Moment, words_of

_HELP = (
    "Type a number from the list, or its words. Press Enter alone to hear the list.",
    "Hand, trick, tricks, score and rules tell how the game stands. Every hand is face up.",
    "Review all, or review partner: the whole deal. Show me: a move played out both ways.",
    "Review: the coach's verdict on the last move. Menu: leave the replay.",
)


class Replaying:
    def __init__(self, dialogue: Dialogue, record: Record) -> None:
        self._record, self._game, self._outer = record, record.log.game, dialogue
        self._say = dialogue.say
        # Each position: its deal's number, the moves made in that deal, and the state.
        self._places = [
            (number, moves, state)
            for number, deal in enumerate(record.log.deals, 1)
            for moves, state in enumerate([*(state for state, _ in deal.steps()), deal.latest])
        ]
        self._at = 0
        self._reviewing = Reviewing(Reviews.of_log(record.log, dialogue.tasks))
        self._reviewed_at: int | None = None
        self._dialogue = dialogue.offering(
            {
                **looks(self._say, dialogue.profile, self._moment),
                **dict.fromkeys(("review", "hint", "why"), self._review),
                **dict.fromkeys(("show", "show "), self._show),
                "review ": self._review_deal,
                "undo": lambda: self._say("Type back to step back."),
                "help": lambda: self._say(*_HELP),
                "menu": leave,
            }
        )

    async def run(self) -> None:
        self._say(_HELP[-1], *self._arrival())
        with suppress(Leaving):
            while (to := await self._ask()) is not None:
                self._go(to)
            number, moves, _ = self._places[self._at]
            log = self._record.log.until(number, moves)
            await play_alone(self._outer, replace(self._record, log=log))

    async def _ask(self) -> int | None:
        """Where to go. None is to play on from here."""
        at, word = self._at, self._game.deal_word
        number, moves, state = self._places[at]
        total = len(self._record.log.deals[number - 1].moves)
        earlier = at - (moves or self._places[at - 1][1] + 1)
        choices: list[tuple[str, int | None]] = [
            ("Next move", at + 1),
            ("Back", at - 1),
            (f"End of the {word}", at - moves + total),
            (f"Start of the {word}, or of the one before", earlier),
        ]
        if not state.winners:
            choices.append(("Play on from here", None))
        question = f"Move {moves} of {total}. What now?"
        return await self._dialogue.choose(question, choices, {"n": "1", "b": "2"}, bool(at))

    def _go(self, to: int) -> None:
        if not 0 <= to < len(self._places):
            self._say(f"This is the {'start' if to < 0 else 'end'} of the record.")
        else:
            self._at = to
            self._say(*self._arrival())

    def _moment(self, event: Event | None = None) -> Moment[Any]:
        record, state = self._record, self._places[self._at][2]
        hands = tuple(state.view(seat).hand for seat in range(record.log.rules.seats))
        return Moment(
            game=self._game,
            view=replace(state.view(record.seat), hands=hands),
            event=event or Changed(),
            players=record.players or against_computer(record.log.rules),
        )

    def _arrival(self) -> list[str]:
        """The deal, or the move that led here."""
        number, moves, _ = self._places[self._at]
        if not moves:
            return Narrator(self._game).tell(self._moment(Dealt()))
        moment, before = self._moment(), self._places[self._at - 1][2]
        view, move = moment.view, self._record.log.deals[number - 1].moves[moves - 1]
        assert before.to_move is not None
        if find_card(move):
            plays = view.trick or view.tricks[-1].plays
            lines = [moment.playing(plays), "" if view.trick else moment.winning()]
        else:
            deed = words_of(self._game).move_words(before.view(before.to_move), move)
            is_reranked = telling.is_reranked(before.view(view.seat), view)
            lines = [f"{moment.names[before.to_move]} chose to {deed}"]
            lines += [telling.trump(view)] * is_reranked
        return [*map(sentence, lines), *result(moment)]

    async def _verdict(self) -> Verdict | None:
        (number, moves, _), before = self._places[self._at], self._places[self._at - 1][2]
        if not moves or before.chooser is None or len(before.legal_moves()) == 1:
            self._say("There was no choice to judge.")
            return None
        move = self._record.log.deals[number - 1].moves[moves - 1]
        return await self._dialogue.result_of(judge(self._game, before.view(before.chooser), move))

    async def _review(self) -> None:
        self._reviewed_at = None
        if verdict := await self._verdict():
            self._say(
                (review_words.cost if verdict.given_away else review_words.acquittal)(verdict),
                sentence(review_words.comment(verdict, self._moment().names)),
            )

    async def _review_deal(self, whose: str) -> None:
        number, moment = self._places[self._at][0], self._moment()
        if self._record.log.deals[number - 1].latest.to_move is not None:
            self._say(f"This {self._game.deal_word} was not finished, so it has no review.")
            return
        is_own = whose.lower().rstrip(".!") in ("all", self._game.deal_word)
        if not is_own and whose.lower().rstrip(".!") != "partner":
            self._say("Type review, review all, or review partner.")
            return
        whose = "" if is_own else whose
        await self._reviewing.tell(self._dialogue, number, moment.view, moment.names, whose)
        self._reviewed_at = self._at

    async def _show(self, typed: str = "") -> None:
        if self._reviewed_at == self._at:
            await self._reviewing.show(self._dialogue, after_me(typed))
        elif shown := await self._verdict():
            names = self._moment().names
            await show_me(
                self._dialogue, self._game, shown.view, shown.fair_advice, shown.move, names
            )


async def review_game(dialogue: Dialogue, record: Record) -> None:
    """Of a finished game, deal by deal for as long as the player likes."""
    log, reviews = record.log, Reviews.of_log(record.log, dialogue.tasks)
    reviewing, names, view = (
        Reviewing(reviews),
        review_words.names_in(record),
        log.state.view(record.seat),
    )
    number, last = 1, len(log.deals) - (view.scored is None)

    def show(typed: str = "") -> object:
        return reviewing.show(dialogue, after_me(typed))

    def tell(whose: str = "") -> Awaitable[None]:
        return reviewing.tell(dialogue, number, view, names, whose)

    asking = dialogue.offering({"show": show, "show ": show, "review": tell, "review ": tell})
    try:
        if last:
            await reviewing.tell_accuracy(dialogue, last, record.seat)
        while number <= last:
            await tell()
            following = log.deals[number - 1].latest.view(record.seat).next_shown_number
            onward = f"Review {log.game.deal_word} {following}?"
            if not await asking.confirm(
                onward if number < last else "Hear it again from the start?"
            ):
                break
            number = number % last + 1
    finally:
        reviews.stop()
