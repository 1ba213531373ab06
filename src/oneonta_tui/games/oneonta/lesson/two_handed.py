"""The lessons against an opponent."""

from oneonta_tui.play.lesson import Lesson, Step, dealt, unspoken

_RULES = {"players": 2, "cards": 7, "doubling": False}
_NO_NULL = "Your large joker wins any trick that it is played to, so you cannot take none."
_TRUMPS_FIRST = "While she may hold a trump, she could use it on your spades. Draw trumps first."

TWO_HANDED = Lesson(
    name="two-handed",
    title="Two-handed play",
    summary="Make your own bid, and spoil your opponent's",
    rules=_RULES,
    deal=dealt("JC", "LJ AC AD TD TS JS TH", "SJ KC QC KD AS AH QS"),
    steps=(
        Step("+5"),
        Step(
            "+3",
            "Now you have an opponent, and she has bid +5. Count the joker, the A♣ and the A♦. "
            "There are only 7 tricks, so if you take those 3, her bid fails too. Press 1 for "
            "Take tricks, then 3.",
            {
                "-*": _NO_NULL,
                "+[12]": "You want three tricks anyway, to spoil her bid. Be paid for all three.",
                "*": "Her high bid shows strong cards, and your other four are too low to win.",
            },
        ),
        Step("AH"),
        Step("TH", "The higher bidder leads to the first trick. Follow suit with the 10♥."),
        Step("KD"),
        Step(
            "AD",
            "From now on, whoever wins a trick leads to the next. Take this one with the A♦.",
            {"TD": "That gives her a trick she needs, and she may trump your ace later."},
        ),
        Step(
            "TS",
            "Your lead. The small joker might capture your A♣, so let her do the "
            "leading. Give her a trick that is hers anyway: lead the 10♠.",
            {
                "AC": "If she holds the small joker, she takes your ace with it.",
                "LJ": "She would just play a low trump. Keep the joker to win back the lead.",
                "TD": "She may have no more diamonds, and could then make a low trump.",
            },
        ),
        *unspoken("QS QC"),
        Step(
            "AC",
            "It worked: she leads a trump, and you play last. Win as cheaply as you can, with "
            "the A♣.",
            {"LJ": "The ace is enough here. Spend the joker, and her small one may take your ace."},
        ),
        Step(
            "LJ",
            "One more makes your bid, and leaves her short. Nothing beats the large joker: "
            "lead it.",
            {"*": "You only need one trick, and the joker is sure. It draws a trump of hers too."},
        ),
        Step("KC"),
        Step(
            "JS",
            "You have 3, so she can reach only 4. Now avoid an overtrick: lead the J♠.",
            {"TD": "She may well be out of diamonds, and could then leave you the trick."},
        ),
        *unspoken("AS SJ"),
        Step("TD", "Throw the 10♦."),
    ),
    closing="You made your 3, and she lost all 5. Against an opponent it is the gap that counts, "
    "so spoiling her bid can be worth more than making your own. If she bids a null, lead low "
    "cards to force a trick on her.",
)

LEADING = Lesson(
    name="leading",
    title="Leading",
    summary="Draw trumps first, then cash your winners",
    rules=_RULES,
    dealer=1,
    deal=dealt("TH", "LJ SJ AH AS KS TD JC", "KH QH AD KD JS AC QC"),
    steps=(
        Step(
            "+5",
            "You bid first this time. You hold the three best trumps, and the A♠ and K♠ will win "
            "too if she cannot trump them. The higher bid also earns the first LEAD. Press 1 for "
            "Take tricks, then 5.",
            {
                "-*": _NO_NULL,
                "+[1234]": "You can do better. Once her trumps are gone, both spades are winners.",
                "*": "The 10♦ and the J♣ will hardly win a trick. Count on five.",
            },
        ),
        Step("+2"),
        Step(
            "LJ",
            "The lead is yours, and she must follow suit. So DRAW TRUMPS: lead your own, to pull "
            "hers out before they can hurt you. Lead the large joker.",
            {"?S": _TRUMPS_FIRST, "TD|JC": "That hands her the lead while she still has trumps."},
        ),
        Step("QH"),
        Step(
            "SJ",
            "Count the trumps. The Q♥ has fallen and the 10♥ was turned up, so only the K♥ and "
            "the J♥ are unseen. Lead the small joker.",
            {"?S": _TRUMPS_FIRST, "TD|JC": "That hands her the lead, and she may have trumps."},
        ),
        Step("KH"),
        Step(
            "AH",
            "Only the J♥ is left. It may not have been dealt, but make sure. Lead the A♥.",
            {"?S": _TRUMPS_FIRST, "*": "Give up the lead now, and your spades may never be led."},
        ),
        Step("JS"),
        Step(
            "AS",
            "She threw a spade, so she has no trump. Now CASH your winners while you have the "
            "lead. Lead the A♠.",
            {"TD|JC": "She would win that, and might never lead a spade for you to take."},
        ),
        Step("QC"),
        Step(
            "KS",
            "Nothing can beat your king now. Lead the K♠, for your fifth trick.",
            {"*": "She has no spade to lead back, so your king would never win. Cash it now."},
        ),
        Step("KD"),
        Step(
            "JC",
            "Your bid is made, and another trick would cost a point. So give the lead away with "
            "a low card: lead the J♣.",
            {"TD": "Nearly as good. But the jack is likelier to win later, so lose it first."},
        ),
        *unspoken("AC AD"),
        Step("TD", "Follow with the 10♦."),
    ),
    closing="Exactly 5. She had a single spade, so had you led spades first, she would have "
    "trumped your king. Draw trumps, cash your winners, then give up the lead. You know the "
    "whole game now: enjoy it!",
)
