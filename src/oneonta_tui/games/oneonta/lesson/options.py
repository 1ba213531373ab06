"""The lessons on solitaire's two options."""

from oneonta_tui.play.lesson import Lesson, Step, dealt

_ONLY_TRUMPS_WIN = "An ace of another suit cannot win this trick, and you need every one. Trump it."

DOUBLE = Lesson(
    name="double",
    title="Double",
    summary="Bid every trick, for twice the points",
    rules={"cards": 7},
    deal=dealt("TS", "LJ SJ AS KS QS AH AD", "KC JS QH AC TD KH TC"),
    steps=(
        Step(
            "+7x2",
            "The five best trumps and two aces! A bid of every trick may be DOUBLED, to win or "
            "lose twice as much. This one fails only if the dummy leads no heart or no diamond "
            "at all. Press 1 for Take tricks, then 7, then Y.",
            {
                "+7": "Right: all seven. This hand makes it more than nine times in ten, so "
                "doubling wins far more than it risks.",
                "-*": "A null needs you to lose every trick, and your top trumps cannot lose.",
                "*": "Be bold! You can trump whatever your aces do not win, and only a bid of "
                "all seven may be doubled.",
            },
        ),
        Step("KC"),
        Step(
            "QS",
            "You have no clubs, and may not lose a single trick. Trump with the Q♠.",
            {"AH|AD": _ONLY_TRUMPS_WIN},
        ),
        Step("JS"),
        Step("KS", "The only trump that you lacked. Beat it with the K♠."),
        Step("QH"),
        Step("AH", "Here is the heart that your ace was waiting for. Play the A♥."),
        Step("AC"),
        Step(
            "AS",
            "Another club. Keep the A♦ for a diamond, and trump with the A♠.",
            {"AD": _ONLY_TRUMPS_WIN},
        ),
        Step("TD"),
        Step("AD", "And here is the diamond. Play the A♦, and the danger is over."),
        Step("KH"),
        Step("SJ", "Only jokers are left. Play the small joker."),
        Step("TC"),
        Step("LJ", "Finish with the large joker."),
    ),
    closing="All seven, doubled: 14 points. One lost trick would have cost 14 instead. The "
    "highest null may be doubled in the same way. Double whenever the top bid is your best bid "
    "and is more likely to succeed than to fail.",
)

EXPOSED = Lesson(
    name="exposed",
    title="The exposed dummy",
    summary="See the dummy's cards, and choose its leads",
    rules={"cards": 7, "doubling": False, "exposed": True},
    deal=dealt("TS", "LJ QS AH KD JD KC TH", "AS JS AD QD KH AC JC"),
    steps=(
        Step(
            "+4",
            "With an EXPOSED dummy you bid as usual, then see its cards and choose its leads. "
            "That is worth a bolder bid. Count the joker, the Q♠, the A♥ and one of your kings. "
            "Press 1 for Take tricks, then 4.",
            {
                "-*": "Your large joker wins any trick that it is played to, so a null must fail.",
                "+[123]": "You can hope for more. You will choose the leads, so you can feed low "
                "cards to your kings and your queen.",
                "*": "That needs nearly everything to go right, and you have not seen the dummy's "
                "cards yet. Four is much safer.",
            },
        ),
        Step(
            "JS",
            "Now plan: pair each card that should win with a lower one of the dummy's. Your Q♠ "
            "beats the jack, but not the ace. Lead the dummy's J♠.",
        ),
        Step("QS", "Now answer from your own hand. Win with the Q♠."),
        Step("AS", "The dummy leads to every trick. Your joker can take its ace: lead the A♠."),
        Step("LJ", "Play the joker, for your second trick."),
        Step("KH", "Your A♥ needs a heart to beat. Lead the K♥."),
        Step("AH", "Take your third trick with the A♥."),
        Step("JC", "One more to win. Your lone K♣ would fall to the ace, so lead the J♣."),
        Step("KC", "Win with the K♣."),
        Step("QD", "That is 4, so now lose the rest. You can duck under the queen: lead the Q♦."),
        Step(
            "JD",
            "Duck with the J♦, and keep the king for the dummy's ace.",
            {"KD": "The king would win a fifth trick, and cost a point. It can lose to the A♦."},
        ),
        Step("AD", "Now lead the A♦, to swallow your king."),
        Step("KD", "Play the K♦. The last trick plays itself."),
        Step("AC"),
        Step("TH"),
    ),
    closing="Exactly 4. With both hands in view, each round is a small puzzle: pair off the cards "
    "before you lead. For this game, switch on Dummy's cards face up when you set up Solitaire.",
)
