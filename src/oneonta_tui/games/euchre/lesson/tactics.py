"""The lessons that make a Euchre player."""

from oneonta_tui.play.lesson import Lesson, Step, dealt, unspoken

NEXT = Lesson(
    name="next",
    title="Calling next",
    summary="Name trump after the dealer turns the card down",
    dealer=3,
    deal=dealt("KH", "JD QD 9D AC TS", "AS KS TD 9C TC", "JH KD QS QC 9H", "AD TH JS KC 9S"),
    steps=(
        Step(
            "pass",
            "Hearts are on offer, and your only trump would be the J♦. The K♥ would go to the "
            "dealer, an opponent. Press 1 to pass.",
            {"*": "One trump is too few, and you would hand the dealer the K♥ as well."},
        ),
        *unspoken("pass pass pass"),
        Step(
            "call D",
            "All passed, so you may name another suit. The other side refused hearts, so they "
            "probably lack red jacks. That favours NEXT, the suit of the same colour. You hold "
            "three diamonds: press 3.",
            {
                "pass": "Then the other side may name a black suit, where you are weak. Diamonds "
                "give you the right bower and two more trumps.",
                "call D alone": "The right suit! But two of your trumps are low, and your partner "
                "may well hold the other bower.",
                "*": "You have just one card of that suit, and those who refuse red often hold "
                "black jacks. Stay with the colour that was turned down.",
            },
        ),
        Step(
            "JD",
            "You sit on the dealer's left, so you lead. Draw their trumps with the J♦.",
            {"*": "That is playable, but the right bower is sure to win, and draws their trumps."},
        ),
        *unspoken("TD KD AD"),
        Step(
            "AC",
            "Three trumps fell. Only the J♥ is unseen, and the bidding says that they are "
            "unlikely to have it. Lead the A♣.",
            {"*": "That is playable, but your ace is a likely trick now, so take it."},
        ),
        *unspoken("9C QC KC"),
        Step("TS", "Keep your two trumps to win the lead back. Let the loser go: lead the 10♠."),
        *unspoken("KS QS 9S AS 9H JS"),
        Step("9D", "You are out of spades. Trump the ace with the 9♦, for your third trick."),
        Step("QD", "Lead the Q♦, and see who has the left bower."),
        *unspoken("TC JH TH"),
    ),
    closing="Your partner had it, as next suggests. Three or four tricks score 1 point. Next is "
    "for the seat on the dealer's left. The dealer's partner leans to the other colour.",
)

ALONE = Lesson(
    name="alone",
    title="Going alone",
    summary="Send your partner out, and play for 4 points",
    deal=dealt("AC", "JC JS KC AH 9D", "AD KD QC TH 9S", "KS QS TD 9H JD", "AS TC KH QH QD"),
    steps=(
        *unspoken("pass pass pass"),
        Step(
            "order alone",
            "With the A♣ you will hold the four best trumps and an ace. You need no help, so go "
            "ALONE: your partner sits out, and all five tricks score 4 points in place of 2. "
            "Press 3, then Y.",
            {
                "order": "That would very likely win 2 points. But your partner can add nothing "
                "to this hand, and alone the same five tricks score 4.",
                "pass": "Look again: the J♣ and the J♠ are both bowers. Hands are seldom better!",
            },
        ),
        Step(
            "discard 9D",
            "Alone, you want no card that can lose. Discard the 9♦.",
            {"*": "That card is a winner. The 9♦ is your only loser, and would cost the march."},
        ),
        *unspoken("9S AS"),
        Step(
            "KC",
            "A spade is led. Your J♠ is a club now, so you have no spades. Trump with the K♣.",
            {"AH": "A heart cannot win a spade trick, and you need all five."},
        ),
        Step(
            "JC",
            "Only a trump can beat your A♥, so draw them all first. Lead the J♣.",
            {"AH": "Someone with no hearts could trump it. Play your trumps first."},
        ),
        *unspoken("QC TC"),
        Step(
            "JS",
            "The 9♣ is still unseen. Take no chances: lead the J♠.",
            {"AH": "It would probably win, but the 9♣ could still trump it. There is no hurry."},
        ),
        *unspoken("TH QD"),
        Step("AC", "Neither followed, so they have no trumps. The rest is yours. Lead the A♣."),
        *unspoken("KD QH"),
        Step("AH", "And the A♥ makes five."),
        *unspoken("AD KH"),
    ),
    closing="A lone march: 4 points! Three or four tricks alone still score 1, and a euchre still "
    "costs 2. So go alone when three tricks are safe and all five are within reach.",
)

DEFENCE = Lesson(
    name="defence",
    title="Defence",
    summary="Take three tricks from the makers, and euchre them",
    dealer=3,
    deal=dealt("KS", "AH 9H JC 9S TD", "KH TH QC TC 9D", "AD AC QH KD QS", "JS TS JH QD 9C"),
    steps=(
        Step(
            "pass",
            "You would have two trumps, the J♣ and the 9♠, and the K♠ would go to an opponent. "
            "That is a hand to defend with. Press 1 to pass.",
            {"*": "Two trumps are too few when the dealer is sure to hold the K♠ against you."},
        ),
        *unspoken("pass pass order"),
        Step("discard 9C"),
        Step(
            "AH",
            "They made trump, so you DEFEND: 3 tricks will euchre them. Leading trumps mostly "
            "helps the makers. Cash a side ace while they must still follow: lead the A♥.",
            {
                "JC|9S": "That is a trump. It draws your partner's too, and leaves your left "
                "bower to the mercy of the right.",
                "*": "An ace is likeliest to win the first time that its suit is led.",
            },
        ),
        *unspoken("TH QH JH"),
        Step(
            "TD",
            "One trick. Now lead your only diamond: your partner may win it, and you can trump "
            "the next. Lead the 10♦.",
            {
                "9H": "That is playable, but few hearts are left, and the maker will likely trump.",
                "*": "That leads trumps into the maker's best suit. Keep yours to overtrump.",
            },
        ),
        *unspoken("9D AD QD AC TS"),
        Step(
            "JC",
            "Two tricks, and the maker has trumped your partner's ace. Your J♣ is a spade, so "
            "you have no clubs and may OVERTRUMP. Play the J♣.",
            {
                "9S": "The 9♠ is lower than their 10♠. The left bower wins, for the euchre.",
                "*": "That lets the maker have it. The left bower wins your third trick now.",
            },
        ),
        Step("TC"),
        Step("9H", "Euchred! The last two tricks change nothing. Lead the 9♥."),
        *unspoken("KH QS KS JS"),
        Step("9S", "Follow with the 9♠."),
        *unspoken("QC KD"),
    ),
    closing="A euchre: 2 points to you. On defence, cash aces early, keep trumps to overtrump, "
    "and let your partner win what they can. You know the whole game now: enjoy it!",
)
