from random import Random

import pytest
from msgspec.structs import replace

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.errors import RuleError
from oneonta_tui.cards.options import options_of
from oneonta_tui.play.challenge import code, spelling
from oneonta_tui.play.challenge.code import Challenge, Duplicate, decode, encode
from oneonta_tui.play.challenge.spelling import ALPHABET, CodeError, small
from oneonta_tui.registry import GAMES

EUCHRE, ONEONTA = GAMES["euchre"], GAMES["oneonta"]
BRITISH = EUCHRE.make_rules({"joker": True, "target": 11, "lead": "loner_left"})
SAMPLES = {
    "M46JF-HAP8H-KP8J9-YF8M": Challenge(
        Duplicate(EUCHRE, EUCHRE.make_rules({}), 224986550, 0, ("Vera", "Otis", "Mabel")),
        (1, -2, 2, 1, -1, 4, 0, -1, 2),
    ),
    "K1QWD-YP07-5NVFJ-NP8N": Challenge(
        Duplicate(ONEONTA, ONEONTA.make_rules({}), 1997, 0, ()), (3, -2, 9, 4, 2)
    ),
    "PCCK9-JEECY-EHTE3-F4235-DD9YH-GKTD5-MYYN7-7WHV9-DDV6Y-TH32J": Challenge(
        Duplicate(EUCHRE, BRITISH, 2**127 + 5, 3, ("Gus", "Ingrid", "Vera"), (1, 1)),
        (0, 4, -1),
        (0,),
        helped=True,
    ),
}
CODE = next(iter(SAMPLES))
# Each option, its default and its values, as codes number them. Add only at the ends.
NUMBERING = {
    "oneonta": {
        "players": (1, range(1, 8)),
        "cards": (9, range(7, 11)),
        "rounds": (5, range(1, 11)),
        "doubling": (True, (True, False)),
        "null_cap": (0, range(11)),
        "exposed": (False, (True, False)),
        "open_hands": (False, (True, False)),
    },
    "euchre": {
        "target": (10, range(1, 10001)),
        "teams": (True, (True, False)),
        "deck": (24, (24, 28, 32)),
        "need_suit": (False, (True, False)),
        "alone_needs": (3, (3, 5)),
        "all_pass": ("next_dealer", ("next_dealer", "same_dealer", "stick")),
        "ace_no_face": ("off", ("off", "one_ace", "any_aces")),
        "farmers_hand": (False, (True, False)),
        "throw_in": ("before_bidding", ("before_bidding", "after_trump")),
        "redeal": ("next_dealer", ("next_dealer", "same_dealer")),
        "players": (4, range(2, 5)),
        "joker": (False, (True, False)),
        "no_trump": ("off", ("off", "high", "high_low")),
        "loners": (True, (True, False)),
        "partner_alone": (False, (True, False)),
        "defend_alone": ("off", ("off", "against_loner", "always")),
        "partners_best": (False, (True, False)),
        "going_under": (False, (True, False)),
        "lead": ("dealer_left", ("dealer_left", "loner_left", "maker")),
        "lone_euchre": (2, (2, 4)),
        "super_euchre": (False, (True, False)),
        "hands": (0, range(0, 101)),
        "tie": ("play_on", ("play_on", "last_hand")),
    },
}


@pytest.mark.parametrize("text", SAMPLES)
def test_a_code_means_the_same_in_every_release(text):
    assert (decode(text), encode(SAMPLES[text])) == (SAMPLES[text], text)


def test_what_codes_number_keeps_its_place():
    assert " ".join(CHARACTERS).startswith("Gus Pip Dot Vera Otis Mabel Amara Rafa Ingrid")
    assert [*GAMES][:2] == [*NUMBERING]
    for name, pinned in NUMBERING.items():
        usual, options = GAMES[name].rules_type(), options_of(GAMES[name].rules_type)
        assert [*options][: len(pinned)] == [*pinned]
        for key, (default, values) in pinned.items():
            assert (getattr(usual, key), options[key].values[: len(values)]) == (default, values)


def test_any_rules_seats_and_scores_come_back():
    checked = 0
    for luck in map(Random, range(340)):
        game = luck.choice([EUCHRE, ONEONTA])
        options = options_of(game.rules_type).items()
        try:
            rules = game.make_rules(
                {k: luck.choice(o.values) for k, o in options if luck.random() < 0.6}
            )
        except RuleError:
            continue
        cast = tuple(luck.choices([*CHARACTERS], k=rules.players - 1))
        seed = luck.getrandbits(luck.choice([1, 30, 31, code.MOST_SEED_BITS]))
        redeals = [tuple(sorted(luck.choices(range(20), k=luck.randrange(4)))) for _ in "ab"]
        cards = Duplicate(game, rules, seed, luck.randrange(rules.players), cast, redeals[0])
        scores = luck.choices(range(-40, 41), k=luck.randint(1, code.MOST_DEALS))
        challenge = Challenge(cards, (*scores,), redeals[1], luck.random() < 0.5)
        assert decode(text := encode(challenge)) == challenge
        assert len(text) <= spelling.LONGEST
        checked += 1
    assert checked > 200


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda text: text.replace("-", ""),
        lambda text: " ".join(text).replace("-", "\u2013\n"),
        lambda text: text.translate(str.maketrans("01258V", "oLzSBu")),
        lambda text: text.translate(
            str.maketrans("ACEKMX", "\u0410\u0421\u0415\u041a\u041c\u0425")
        ),
        lambda text: "".join(chr(ord(char) + 0xFEE0) for char in text),
        lambda text: f"Beat this! `oneonta challenge \u200b{text}`.",
    ],
)
def test_how_it_is_typed_does_not_matter(retyped):
    assert [decode(retyped(text)) for text in SAMPLES] == [*SAMPLES.values()]


def test_every_single_slip_and_every_swap_is_caught():
    plain = CODE.replace("-", "")
    slips = {plain[:at] + char + plain[at + 1 :] for at in range(len(plain)) for char in ALPHABET}
    slips |= {plain[:at] + plain[at : at + 2][::-1] + plain[at + 2 :] for at in range(len(plain))}
    for slip in slips - {plain}:
        with pytest.raises(CodeError, match=r"check|cut short"):
            decode(slip)


def test_a_code_cut_anywhere_is_said_to_be():
    for length in range(1, len(CODE)):
        with pytest.raises(CodeError, match="cut short"):
            decode(CODE[:length])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" - ", "no code"),
        (f"{CODE[:3]}7{CODE[3:]}", "check it against"),
        (f"{CODE}7", "too many characters"),
        (f"Try oneonta challenge {CODE} and good luck!", "what follows it"),
        (f"{CODE}\x1b", "only digits and the letters"),
        ("7" * 10**6, "at most 400"),
        (spelling.spell(small(code.VERSION + 1) + "1" * 80), "newer Oneonta"),
        (spelling.spell(small(0) + small(9, 1) + "1" * 80), "newer Oneonta"),  # A game.
        (spelling.spell(small(0) + small(1, 1) + "1" + small(99, 1) + "1"), "newer"),  # An option.
        (spelling.spell(spelling.read(CODE) + "1"), "mistake"),
        (encode(replace(SAMPLES[CODE], cards=replace(SAMPLES[CODE].cards, seat=4))), "mistake"),
    ],
    ids=range(11),
)
def test_a_bad_code_is_told_why(text, message):
    with pytest.raises(CodeError, match=message):
        decode(text)
