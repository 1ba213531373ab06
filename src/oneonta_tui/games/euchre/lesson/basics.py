"""The two lessons that a game of Euchre needs."""

from oneonta_tui.play.lesson import Lesson, Step, dealt, unspoken

BOWERS = Lesson(
    name="bowers",
    title="Trump and the bowers",
    summary="Tricks, trump, and the two jacks that rule them",
    deal=dealt("9H", "JH JD TS 9S 9C", "AD KS QS TC QH", "AC KC KD TH AS", "QD TD JS AH QC"),
    steps=(
        *unspoken("pass pass pass"),
        Step(
            "order",
            "You are South, with a partner opposite. The 9♥ offers hearts as TRUMP, which beats "
            "other suits. Its jack is top, and the jack of the same colour next: the "
            "BOWERS. You hold both, so press 2 to pick it up.",
            {
                "pass": "With hearts as trump, your J♥ and J♦ are the two best cards in the pack, "
                "and the 9♥ is a third trump. That is too good to pass.",
                "*": "Brave! But your black cards are low, so you will want your partner's help.",
            },
        ),
        Step(
            "discard 9C",
            "You two are now the MAKERS, and need 3 of the 5 tricks. Bowers apart, each suit "
            "runs A K Q J 10 9. As dealer you take the turned card and discard one. Drop the 9♣: "
            "with no clubs left, you can trump a club.",
            {
                "* ?S": "You would still hold a spade and a club, and have to follow to both. "
                "Dropping your only club frees you to trump that suit.",
                "* JD": "That jack is the left bower: it is now your second-best trump!",
                "*": "That is a trump, and trumps win your tricks. Drop a low black card.",
            },
        ),
        *unspoken("AD KD TD"),
        Step(
            "9H",
            "A TRICK is a card from each player. The best trump wins it, or else the best of the "
            "suit led, which you must follow if you can. Your J♦, the LEFT bower, is a heart "
            "now, so you may trump the ace: play the 9♥.",
            {
                "JD": "The J♦ is a heart now, so it need not follow a diamond. It would win, but "
                "so does your smallest trump.",
                "JH": "You play last, so your smallest trump is enough. Save the bower.",
                "*": "A spade cannot win a diamond trick. Any trump beats that ace.",
            },
        ),
        Step(
            "JH",
            "The winner of a trick leads to the next. Makers do well to lead trumps, so that "
            "the other side has none left to spoil an ace. Lead the J♥, the RIGHT bower.",
            {"?S": "A low spade gives up the lead while the others still have their trumps."},
        ),
        *unspoken("QH TH AH"),
        Step(
            "JD",
            "Even the ace of trumps falls to a bower. Now the left bower is the best card still "
            "out. Lead the J♦, for your third trick.",
            {"?S": "That can wait. The bower is a sure trick, and draws the K♥ if anyone has it."},
        ),
        *unspoken("TC KC QD"),
        Step(
            "TS",
            "Three tricks: you have your point. All five would be a MARCH, worth 2. Your "
            "partner's tricks count as yours, so lead the 10♠ and hope.",
        ),
        *unspoken("QS AS JS AC QC"),
        Step("9S", "Your partner won it, and leads the best club. Throw the 9♠."),
        Step("KS"),
    ),
    closing="A march: 2 points, in a game to 10. Trumps run right bower, left bower, then ace, "
    "king, queen, ten, nine. Remember that the left bower changes its suit!",
)

ORDERING = Lesson(
    name="ordering",
    title="Ordering up",
    summary="Judge a hand, make trump, and trust your partner",
    dealer=2,
    deal=dealt("TS", "JS KS 9S TH 9D", "KH QH AD QS TC", "AC KD AH 9H QC", "AS JH QD KC 9C"),
    steps=(
        Step("pass"),
        Step(
            "order",
            "Each in turn may pass, or ORDER the turned card up to the dealer. Three trumps with "
            "a bower are usually enough. You have them in spades, and the dealer who gains the "
            "10♠ is your partner. Press 2 to assist.",
            {
                "pass": "Your partner cannot see your three spades, and may turn the card down. "
                "You should win two tricks, and can count on a partner for one.",
                "*": "Your two red cards are losers. You need a partner to cover them.",
            },
        ),
        Step("discard KD"),
        Step("JH"),
        Step(
            "TH",
            "Makers who take fewer than 3 tricks are EUCHRED, and give away 2 points. The player "
            "on the dealer's left leads. Spades are trump, so that jack is just a heart. Follow "
            "with the 10♥.",
        ),
        *unspoken("QH AH AC 9C"),
        Step(
            "9D",
            "You have no club, and could trump. But your partner's ace is winning already, so "
            "save your trumps and throw away a loser: the 9♦.",
            {"*": "That spends a trump on a trick that your side is likely to win anyway."},
        ),
        *unspoken("TC TS AS"),
        Step(
            "JS",
            "Your partner leads a trump to help you, and the ace covers it. Only a bower beats "
            "that. Play the J♠.",
            {"*": "The A♠ beats that card. Your right bower captures it."},
        ),
        Step("QS"),
        Step("KS", "Three tricks, so you are safe. Try for the march: lead the K♠."),
        *unspoken("KH 9H QD"),
        Step("9S", "Nobody could follow, so yours is the last trump. Lead the 9♠."),
        *unspoken("AD QC KC"),
    ),
    closing="Another march. Ask more of your hand when an opponent deals, since they gain the "
    "turned trump. You can now play a real game, where H gives a hint and R reviews a hand.",
)
