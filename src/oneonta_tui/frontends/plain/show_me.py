"""Show me, in lines: the imagined hands, then each way trick by trick."""

from collections.abc import Sequence

from oneonta_tui.bots.bot import Decision
from oneonta_tui.cards.game import Game, Move, View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.dialogue import Dialogue
from oneonta_tui.frontends.plain.speech import card_words, sentence
from oneonta_tui.table.coaching.show_me import CAVEAT, NothingToShow, Way, show
from oneonta_tui.text import listed


async def show_me(
    dialogue: Dialogue,
    game: Game,
    view: View,
    advice: Decision,
    other: Move | None,
    names: Sequence[str],
    with_reason: bool = True,
    proven: str = "",
) -> None:
    showing = await dialogue.result_of(show(game, view, advice, other, names, proven))
    if isinstance(showing, NothingToShow):
        dialogue.say(sentence(showing.text))
        return
    hidden = [seat for seat, hand in enumerate(view.hands) if hand is None]
    hands = {seat: in_order(showing.fork.view(seat).hand, view.ranking) for seat in hidden}
    pack = view.rules.pack
    dialogue.say(
        sentence(showing.reason) if with_reason else "",
        CAVEAT if hidden else "",
        *(
            f"Suppose that {names[seat]} held the {listed([card_words(c, pack) for c in hand])}."
            for seat, hand in hands.items()
            if hand
        ),
        *_told(showing.best, "First the best way", view, names),
        *_told(showing.other, "Now the other way", view, names),
    )


def _told(way: Way, opening: str, view: View, names: Sequence[str]) -> list[str]:
    return [
        sentence(f"{opening}: {way.deed}"),
        *(sentence(f"{names[seat]} chose to {deed}") for seat, deed in way.bids),
        *(
            telling.whole_trick(way.final, names, index)
            for index in range(len(view.tricks), len(way.final.tricks))
        ),
        sentence(f"{way.summary} {way.score}"),
    ]
