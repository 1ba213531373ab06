import re

import pytest

from harness.monkey import CHALLENGE
from harness.stand_in import quick_experts
from oneonta_tui.play.challenge.code import decode, encode
from tests.frontends.plain.listener import talk, to_the_end


def test_a_challenge_is_typed_compared_and_sent_back():
    code = encode(CHALLENGE)
    heard = talk("challenge", lines=[code[:-1], code.lower()], then=to_the_end).text
    assert "That code is cut short" in heard
    assert re.search(r"On these cards: you .*, friend plus 3\.", heard)
    assert re.search(r"Round 2: you .*, friend minus 1\.", heard)
    assert (
        decode(re.search("^oneonta challenge .*", heard, re.MULTILINE)[0]).cards == CHALLENGE.cards
    )
    assert "You have played these cards." in talk("challenge", code).text


@pytest.mark.slow
def test_the_euchre_daily_tells_each_hand_beside_the_experts():
    with quick_experts():
        heard = talk(lines=["daily", "euchre"], then=to_the_end).text
    assert len(re.findall(r"Margins on these cards: you .*, expert ", heard)) == 7
    assert "Hand 8: you " in heard and "Oneonta daily euchre " in heard
