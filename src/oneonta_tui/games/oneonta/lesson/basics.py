"""The three lessons that a game of solitaire needs."""

from oneonta_tui.play.lesson import Lesson, Step, dealt, unspoken

_RULES = {"cards": 7, "doubling": False}

TRICKS = Lesson(
    name="tricks",
    title="Tricks and trump",
    summary="Follow suit, trump, and win your first tricks",
    rules=_RULES,
    deal=dealt("TS", "LJ QS AH JH QD TD TC", "KH QH AD TH AS JD AC"),
    steps=(
        *unspoken("+3 KH"),
        Step(
            "AH",
            "Welcome! Your cards are above. The dummy has led a card, below, and you answer "
            "with one of yours. The two make a TRICK, and the higher card wins it: A, K, Q, J, 10 "
            "from the top. Beat the K♥ with your A♥: press its number, or click it.",
            {"JH": "A jack is lower than a king, so it would lose this trick. Your ace wins it."},
        ),
        Step("QH"),
        Step(
            "JH",
            "That trick is yours. Now the Q♥ is led. You must FOLLOW SUIT: while you hold a card "
            "of the suit that was led, you have to play one. That is why your other cards are "
            "dimmed. Play the J♥, though it loses.",
        ),
        Step("AD"),
        Step(
            "TD",
            "A diamond is led, and neither of yours can beat the ace. You still want tricks, "
            "so give up your lowest card and keep the better one. Play the 10♦.",
            {"QD": "The queen loses to the ace too. Keep it, and it may still win a trick."},
        ),
        Step("TH"),
        Step(
            "QS",
            "You have no heart left, so you may play any card. The card turned up at the left "
            "made spades TRUMP, and a trump beats every card of another suit. Trumps carry a "
            "star. Win this trick with the Q♠.",
            {
                "LJ": "That wins too, but your lowest trump is enough. Save the best for later.",
                "*": "Only a higher heart or a trump can win this trick, and you want it.",
            },
        ),
        Step("AS"),
        Step(
            "LJ",
            "The ace of trumps! Only two cards beat it: the JOKERS, which are the highest "
            "trumps, the large above the small. They count as spades in this round, so your "
            "joker follows suit. Play it.",
        ),
        Step("JD"),
        Step(
            "QD",
            "Before the play you BID how many tricks you will take. We bid +3 for you, and you "
            "have all 3, so you would like to lose the rest. But you must follow suit. Play the "
            "Q♦, and see what one trick too many does.",
        ),
        Step("AC"),
        Step("TC", "The last trick of the round. Play the 10♣, which loses to the ace."),
    ),
    closing="A bid that is made wins its number, but each OVERTRICK costs a point: 3 - 1 = 2. Too "
    "few tricks is worse, and would have lost all 3. So aim for exactly your bid. In the next "
    "lesson you make one yourself.",
)

BID = Lesson(
    name="bid",
    title="Make a bid",
    summary="Count your winners, then take exactly that many",
    rules=_RULES,
    deal=dealt("JD", "LJ SJ AD JS TS TH QC", "KD AS KH QH AC TC QS"),
    steps=(
        Step(
            "+3",
            "To bid, count your winners. Diamonds are trump, so both jokers and the A♦ are the "
            "three best cards in the pack: 3 sure tricks. Your other cards are low, and should "
            "lose. Press 1 for Take tricks, then 3.",
            {
                "-*": "That is a null, a promise to take no trick. Your jokers cannot help "
                "winning, so it would surely fail.",
                "+[12]": "Safe, but too modest. Your three top trumps always win, and each trick "
                "over your bid costs a point.",
                "*": "Only your three trumps are sure to win. Fall one trick short, and you lose "
                "the whole bid.",
            },
        ),
        Step("KD"),
        Step("AD", "A trump is led, and any of yours beats it. Take your first trick with the A♦."),
        Step("AS"),
        Step(
            "JS",
            "Your jokers will bring the other two tricks, so every other card should lose. "
            "Play the J♠ under the ace.",
        ),
        Step("KH"),
        Step("TH", "Follow suit with the 10♥."),
        Step("QH"),
        Step(
            "QC",
            "No hearts left, so choose freely. Your jokers can wait. The Q♣ is the one card that "
            "might win a trick you do not want, so throw away the Q♣.",
            {
                "?J": "A joker wins whenever you play it, so there is no hurry. This is your "
                "chance to be rid of the Q♣.",
                "TS": "The 10♠ can never win, so it is safe to keep. The Q♣ would beat a low club.",
            },
        ),
        Step("AC"),
        Step("SJ", "Now you have no clubs either. Trump the ace with the small joker."),
        Step("TC"),
        Step("LJ", "Another club. Trump it with the large joker, for your third trick."),
        Step("QS"),
        Step("TS", "Three tricks, as you bid. Lose the last with the 10♠."),
    ),
    closing="Exactly 3 tricks, for the full 3 points. Count jokers and high trumps as sure "
    "tricks, and aces and low trumps as likely ones. Falling short costs far more than an "
    "overtrick, so when in doubt bid the lower number.",
)

NULL = Lesson(
    name="null",
    title="Bid a null",
    summary="Win points with a bad hand, by losing every trick",
    rules=_RULES,
    deal=dealt("AH", "JS TS KD TD QC JC TC", "QD AS LJ KC QS AD AC"),
    steps=(
        Step(
            "-7",
            "No jokers, no trumps, no aces! For such a hand there is the NULL: you stake points "
            "that you will take no trick at all. Each of your suits has a 10, so stake "
            "the most. Press 2 for Take none, then 7.",
            {
                "+*": "That promises tricks, and you have no card that is likely to win one. "
                "A null turns these low cards into points.",
                "*": "The right idea! But any null needs the same thing, no tricks, so when it "
                "is this likely the highest stake earns the most.",
            },
        ),
        Step("QD"),
        Step(
            "TD",
            "One trick would lose the whole stake. The K♦ would win, so DUCK with the 10♦.",
            {"KD": "The king beats the queen, and that one trick would cost you all 7 points."},
        ),
        Step("AS"),
        Step("JS", "Both of your spades lose. As a habit, play the higher one: the J♠."),
        Step("LJ"),
        Step(
            "KD",
            "You have no trump, so you may throw any card away. Be rid of the one that is most "
            "likely to win a trick later: the K♦.",
            {"*": "That leaves the K♦ on its own, and it would have to win if the J♦ were led."},
        ),
        Step("KC"),
        Step("QC", "Again, play your highest card that still loses: the Q♣."),
        Step("QS"),
        Step("TS", "Follow suit with the 10♠."),
        Step("AD"),
        Step("JC", "You have no diamond left, so you are free. Throw the J♣."),
        Step("AC"),
        Step("TC", "One more to lose. Play the 10♣."),
    ),
    closing="No tricks, so you win your stake of 7. You now know enough for a real game, or "
    "PARTIE: a few such rounds, added up. There, H gives a hint and R reviews a round.",
)
