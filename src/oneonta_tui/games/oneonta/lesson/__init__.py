"""Learn to play: Oneonta in seven rounds, for someone who has never taken a trick."""

from oneonta_tui.games.oneonta.lesson.basics import BID, NULL, TRICKS
from oneonta_tui.games.oneonta.lesson.options import DOUBLE, EXPOSED
from oneonta_tui.games.oneonta.lesson.two_handed import LEADING, TWO_HANDED
from oneonta_tui.play.lesson import Course

_UNSEEN = {
    "Your cards are above. The dummy has led a card, below,": "The dummy has led a card,",
    "A, K, Q, J, 10": "ace, king, queen, jack, ten",
    "press its number, or click it": "type its number, or its name",
    "are dimmed": "are not on offer",
    "turned up at the left": "that was turned up",
    "Trumps carry a star. ": "",
    "Press ": "Type ",
    "then Y": "then yes",
    "H gives a hint and R reviews": "hint gives advice and review goes through",
}

COURSE = Course((TRICKS, BID, NULL, DOUBLE, EXPOSED, TWO_HANDED, LEADING), _UNSEEN)
