"""A null's stated chance against how often it holds when intermediates play it out."""

from itertools import islice
from statistics import fmean

import pytest

from oneonta_tui.bots.bot import finish
from oneonta_tui.bots.imagined import played_out
from oneonta_tui.games.oneonta import GAME as ONEONTA
from oneonta_tui.games.oneonta.bots.counting import Count
from oneonta_tui.games.oneonta.bots.expert import expert
from oneonta_tui.games.oneonta.bots.intermediate import intermediate
from oneonta_tui.games.oneonta.bots.null_chance import null_chance
from oneonta_tui.games.oneonta.imagining import imagine
from oneonta_tui.games.oneonta.rules.options import OneontaRules
from oneonta_tui.play.dealing import first_log


@pytest.mark.slow
def test_a_null_with_two_middling_trumps_is_not_overrated():
    view = first_log(ONEONTA, OneontaRules(players=4), 3).state.view(0)
    lines = (line.after("-9x2") for line in islice(imagine(view, 1), 100))
    held = fmean(finish(played_out(line, intermediate, 0)).state.scored[0] > 0 for line in lines)
    chances = finish(expert(view, 0)).chances
    assert chances["-9x2"] == pytest.approx(held, abs=0.12)
    assert null_chance(Count(view, 0)) < held + 0.12
    assert chances["-1"] > chances["-9x2"]  # Nobody risks a bid to break that.
