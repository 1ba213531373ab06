from tests.frontends.plain.listener import talk


def test_a_claim_is_offered_and_plays_the_hand_out(hand):
    heard = hand("claim", moves=["order alone", "discard 9D"])
    assert "The rest are yours. Type claim to play it out." in heard.replies[0]
    assert sum(line.startswith("You lead") for line in heard.replies[1]) == 5
    assert heard.replies[1][-1] == "Deal hand 2? Yes or no?"


def test_a_claim_that_is_not_sure_is_refused(hand):
    assert "Your cards do not show that the rest is decided." in hand("claim").replies[1]


def test_forced_cards_are_offered_once_and_then_never_asked_for():
    start = ("solitaire", "--seed", 3, "--rounds", 1)
    offer = "Only one card may be played. Type forced to have such cards played for you."
    assert talk(*start, lines=["1"] * 11).text.count(offer) == 1
    heard = talk(*start, lines=["forced", *["1"] * 9])
    choices = [line for reply in heard.replies for line in reply if line.startswith("1: ")]
    assert len(choices) > 4 and all(" 2: " in line for line in choices)
