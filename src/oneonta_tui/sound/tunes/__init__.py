"""The music, in the notation that `sound.score` describes."""

from oneonta_tui.sound.tunes.baroque import BAROQUE
from oneonta_tui.sound.tunes.blues import BLUES
from oneonta_tui.sound.tunes.folk import FOLK
from oneonta_tui.sound.tunes.march import MARCH
from oneonta_tui.sound.tunes.ragtime import RAGTIME
from oneonta_tui.sound.tunes.waltz import WALTZ

LIBRARY = {
    "ragtime": RAGTIME,
    "waltz": WALTZ,
    "blues": BLUES,
    "march": MARCH,
    "folk": FOLK,
    "baroque": BAROQUE,
}
