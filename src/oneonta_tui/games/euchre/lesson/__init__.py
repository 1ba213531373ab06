"""Learn to play: Euchre in five hands."""

from oneonta_tui.games.euchre.lesson.basics import BOWERS, ORDERING
from oneonta_tui.games.euchre.lesson.tactics import ALONE, DEFENCE, NEXT
from oneonta_tui.play.lesson import Course

_UNSEEN = {
    "press ": "type ",
    "Press ": "Type ",
    "then Y": "then yes",
    "A K Q J 10 9": "ace, king, queen, jack, ten, nine",
    "H gives a hint and R reviews": "hint gives advice and review goes through",
}

COURSE = Course((BOWERS, ORDERING, NEXT, ALONE, DEFENCE), _UNSEEN)
