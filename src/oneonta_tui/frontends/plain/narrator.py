"""Tells a seat's updates one by one: only what each has changed, in the words's words."""

from typing import Any

from msgspec.structs import replace

from oneonta_tui.cards.deck import find_card
from oneonta_tui.cards.game import Game, View
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.speech import sentence, sentence_of
from oneonta_tui.play.seat import Dealt, Joined, Moved, Update
from oneonta_tui.table.words import words_of
from oneonta_tui.text import counted
from oneonta_tui.ui.table_screen.playback import Beat
from oneonta_tui.ui.table_screen.scene import Scene


class Narrator:
    def __init__(self, game: Game) -> None:
        self._words = words_of(game)
        self._before: View | None = None
        self._heading: list[str] = []

    def tell(self, table: Scene[Any], update: Update) -> list[str]:
        """`table` is any scene of this game."""
        event, view = update.event, update.view
        scene = replace(table, view=view, event=event, beat=Beat.REST)
        before, self._before = self._before, view
        if before is None or isinstance(event, Dealt | Joined):
            lines = self._opening(scene, is_first=before is None)
        else:
            lines = [*self._move(scene), *self._news(scene, before)]
        if scene.is_scored:
            lines += map(sentence_of, self._words.deal_result(scene))
            ending = self._words.verdict if view.winners else self._words.standing
            lines.append(sentence(ending(scene)))
        return lines

    def _opening(self, scene: Scene[Any], is_first: bool) -> list[str]:
        view = scene.view
        told, self._heading = self._heading, [*self._words.heading(scene)]
        lines = [
            " ".join(sentence(part) for part in self._heading if part not in told),
            telling.company(scene) if is_first else "",
            f"{scene.dealing()} {telling.turned(view)}",
        ]
        if isinstance(scene.event, Joined):
            lines += telling.score(scene)
        if not scene.is_scored:
            lines += telling.hands(scene)
        return [*lines, telling.trick(scene) if view.trick else ""]

    def _move(self, scene: Scene[Any]) -> list[str]:
        event, view = scene.event, scene.view
        if not isinstance(event, Moved):
            return []
        if find_card(event.move):
            return [
                sentence(scene.playing(view.trick or view.tricks[-1].plays)),
                "" if view.trick else self._trick_won(scene),
            ]
        if scene.is_scored:
            return []  # The result says how the deal came to nothing.
        return [sentence(self._words.last_word(scene))]

    def _trick_won(self, scene: Scene[Any]) -> str:
        view, told = scene.view, sentence(scene.winning())
        if len(view.tricks) == 1 and not view.played_by(view.seat):
            return f"{told} You are sitting out."
        if scene.is_scored or not view.is_ally(view.tricks[-1].winner):
            return told
        ours = [won for seat, won in enumerate(view.won) if view.is_ally(seat)]
        who = "You have" if len(ours) == 1 else "Your side has"
        return f"{told} {who} {counted(sum(ours), 'trick')}."

    def _news(self, scene: Scene[Any], before: View) -> list[str]:
        """A hand is told again when it is first seen, gains a card, or ranks differently."""
        view = scene.view
        is_reranked = view.ranking != before.ranking
        lines = [telling.trump(view)] if is_reranked else []
        for seat in clockwise(view.seat + 1, len(view.hands)):
            held = view.hands[seat]
            if held and (is_reranked or not {*held} <= {*(before.hands[seat] or ())}):
                lines.append(telling.hand(scene, seat))
        return lines
