import pytest

from harness.cuts import play_with_cuts
from tests.ui.friends import bad_host


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_a_game_with_cuts_ends_with_one_score_on_every_screen(tmp_path, seed):
    cuts, (first, *others) = play_with_cuts(tmp_path, seed)
    assert cuts >= 5
    assert first[1]
    assert others == [first, first]


@pytest.mark.slow
def test_a_guest_survives_a_bad_host(room):
    has_left = []
    for messages, at, luck in bad_host.attempts(range(4), 4):
        has_left.append("cannot be true" in bad_host.serve(room, messages, at, luck, frames=12))
    assert any(has_left) and not all(has_left)
