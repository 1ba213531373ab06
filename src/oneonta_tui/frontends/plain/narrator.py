"""Tells a seat's updates one by one: only what each has changed, in the game's words."""

from typing import Any

from oneonta_tui.cards.deck import find_card
from oneonta_tui.cards.game import Game, View
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.speech import sentence, sentence_of
from oneonta_tui.play.seat import Dealt, Joined, Moved
from oneonta_tui.table.words import Moment, words_of
from oneonta_tui.text import counted


class Narrator:
    def __init__(self, game: Game) -> None:
        self._words = words_of(game)
        self._before: View | None = None
        self._heading: list[str] = []

    def tell(self, moment: Moment[Any]) -> list[str]:
        event, view = moment.event, moment.view
        before, self._before = self._before, view
        if before is None or isinstance(event, Dealt | Joined):
            lines = self._opening(moment, is_first=before is None)
        else:
            lines = [*self._move(moment), *self._news(moment, before)]
        return [*lines, *result(moment)]

    def _opening(self, moment: Moment[Any], is_first: bool) -> list[str]:
        view = moment.view
        told, self._heading = self._heading, [*self._words.heading(moment)]
        lines = [
            " ".join(sentence(part) for part in self._heading if part not in told),
            telling.company(moment) if is_first else "",
            f"{moment.dealing()} {telling.turned(view)}",
        ]
        if isinstance(moment.event, Joined):
            lines += telling.score(moment)
        if view.scored is None:
            lines += telling.hands(moment)
        return [*lines, telling.trick(moment) if view.trick else ""]

    def _move(self, moment: Moment[Any]) -> list[str]:
        event, view = moment.event, moment.view
        if not isinstance(event, Moved):
            return []
        if find_card(event.move):
            return [
                sentence(moment.playing(view.trick or view.tricks[-1].plays)),
                "" if view.trick else self._trick_won(moment),
            ]
        if view.scored is not None:
            return []  # The result says how the deal came to nothing.
        return [sentence(self._words.last_word(moment))]

    def _trick_won(self, moment: Moment[Any]) -> str:
        view, told = moment.view, sentence(moment.winning())
        if view.watching:
            return told
        if len(view.tricks) == 1 and not view.played_by(view.seat):
            return f"{told} You are sitting out."
        if view.scored is not None or not view.is_ally(view.tricks[-1].winner):
            return told
        ours = [won for seat, won in enumerate(view.won) if view.is_ally(seat)]
        who = "You have" if len(ours) == 1 else "Your side has"
        return f"{told} {who} {counted(sum(ours), 'trick')}."

    def _news(self, moment: Moment[Any], before: View) -> list[str]:
        """A hand is told again when it is first seen, gains a card, or ranks differently."""
        view = moment.view
        is_reranked = telling.is_reranked(before, view)
        lines = [telling.trump(view)] if is_reranked else []
        for seat in clockwise(view.seat + 1, len(view.hands)):
            held = view.hands[seat]
            if held and (is_reranked or not {*held} <= {*(before.hands[seat] or ())}):
                lines.append(telling.hand(moment, seat))
        return lines


def result(moment: Moment[Any]) -> list[str]:
    """Nothing until the deal is scored."""
    if moment.view.scored is None:
        return []
    words = words_of(moment.game)
    ending = words.verdict if moment.view.winners else words.standing
    return [*map(sentence_of, words.deal_result(moment)), sentence(ending(moment))]
