"""The coach in lines: hints, reviews, and Show me for whichever was heard last."""

from collections.abc import Sequence

from oneonta_tui.cards.game import Move, View
from oneonta_tui.coach.review import Verdict, summed
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.dialogue import Dialogue, WrongAnswerError
from oneonta_tui.frontends.plain.moves import MoveQuestion
from oneonta_tui.frontends.plain.show_me import show_me
from oneonta_tui.frontends.plain.speech import sentence, words_in
from oneonta_tui.table.coaching import review_words
from oneonta_tui.table.coaching.reviews import Reviews
from oneonta_tui.table.table import Table
from oneonta_tui.table.words import words_of
from oneonta_tui.text import counted


class Reviewing:
    def __init__(self, reviews: Reviews) -> None:
        self._reviews = reviews
        self._slips: list[Verdict] = []
        self._names: Sequence[str] = ()

    async def tell(
        self, dialogue: Dialogue, number: int, view: View, names: Sequence[str], whose: str = ""
    ) -> None:
        """Only the moves that cost something. `whose` is what was typed after the word review."""
        game, seat = self._reviews.game, review_words.partner(view) if whose else view.seat
        if whose and words_in(whose) != ["partner"]:
            dialogue.say("Type review, or review partner.")
            return
        if seat is None:
            dialogue.say("You have no partner in this game.")
            return
        review, who = self._reviews.of(number, seat), names[seat]
        seen = f", as {who} saw it" if whose else ""
        dialogue.say(f"Review of {game.deal_word} {review.final.shown_number}{seen}.")
        await dialogue.until(lambda: review.account)
        assert review.account
        self._slips, self._names = [each for each in review.verdicts if each.given_away], names
        lines = [sentence(words_of(game).deal_summary(review.final))]
        for count, slip in enumerate(self._slips, 1):
            trick = len(slip.view.tricks)
            when = f"In trick {trick + 1}" if slip.is_card else "Before the play"
            deed = words_of(game).move_words(slip.view, slip.move)
            chooser = who if whose else "you"
            lines += [
                sentence(f"{count}: {when} {chooser} chose to {deed}. {review_words.cost(slip)}"),
                telling.whole_trick(review.final, names, trick) if slip.is_card else "",
                sentence(review_words.comment(slip, names)),
            ]
        more = "Type show me and its number to hear a move played out both ways."
        dialogue.say(
            *lines,
            more if self._slips else f"{who} gave nothing away.",
            *telling.luck_and_skill(review.account, f"{who}'s" if whose else "Your"),
        )

    async def tell_accuracy(self, dialogue: Dialogue, last: int, seat: int) -> None:
        self._reviews.catch_up(last, seat)
        await dialogue.until(lambda: self._reviews.accounts(last, seat))
        if told := review_words.accuracy(summed(self._reviews.accounts(last, seat) or ())):
            dialogue.say(sentence(f"In the whole {self._reviews.game.game_word}: {told.lower()}"))

    async def show(self, dialogue: Dialogue, which: str) -> None:
        """By its number in the review, or else the move that cost most."""
        slips = {str(count): slip for count, slip in enumerate(self._slips, 1)}
        worst = max(self._slips, key=lambda slip: slip.given_away, default=None)
        if slip := slips.get(which) if which else worst:
            await show_me(dialogue, slip.game, slip.view, slip.advice, slip.move, self._names)
        elif slips:
            dialogue.say(f"The review found {counted(len(slips), 'move')} to show.")
        else:
            dialogue.say("No move in that review gave anything away, so there is nothing to show.")


def after_me(text: str) -> str:
    """What follows `show` or `show me`."""
    first, _, rest = text.rstrip(".!").partition(" ")
    return rest.strip() if first.lower() == "me" else text.rstrip(".!")


class TableCoach:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._reviewing = Reviewing(table.coaching.reviews)
        self._reviewed_at: View | None = None
        self._hinted: tuple[View, Move | None] | None = None

    async def hint(self, dialogue: Dialogue, typed: str = "") -> bool:
        """Beside the move that was typed, if any. Returns whether it was given."""
        table, coaching = self._table, self._table.coaching
        other = None
        if typed and table.view.legal and not table.no_help:
            try:
                other = MoveQuestion(table.moment(table.latest)).move_in(typed)
            except WrongAnswerError as wrong:
                dialogue.say(str(wrong))
                return False
        if not await dialogue.insist(lambda sure: table.hint(sure, other)):
            return False
        self._reviewed_at, self._hinted = None, (table.view, other)
        await dialogue.until(lambda: coaching.hint or not coaching.is_hinting)
        return coaching.hint is not None

    async def review(self, dialogue: Dialogue, whose: str = "") -> None:
        table, view = self._table, self._table.view
        number = view.deals_finished
        table.review(number)  # Or its refusal.
        await self._reviewing.tell(dialogue, number, view, table.moment(table.latest).names, whose)
        self._reviewed_at = view

    async def show(self, dialogue: Dialogue, typed: str = "") -> None:
        table, typed = self._table, after_me(typed)
        if self._reviewed_at != table.view and table.view.scored is not None:
            await self.review(dialogue)
        if self._reviewed_at == table.view:
            await self._reviewing.show(dialogue, typed)
            return
        is_hinted = table.coaching.hint and self._hinted and self._hinted[0] == table.view
        if (is_hinted and not typed) or await self.hint(dialogue, typed):
            assert table.coaching.hint
            assert self._hinted
            advice, names = table.coaching.hint.advice, table.moment(table.latest).names
            await show_me(dialogue, table.game, table.view, advice, self._hinted[1], names, False)
