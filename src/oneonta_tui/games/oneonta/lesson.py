"""Learn to play: two short rounds of solitaire, for someone who has never taken a trick."""

from oneonta_tui.play.lesson import Chapter, Lesson, Step, dealt

_TRICKS = Chapter(
    dealt("TS", "LJ QS AH JH KD TD QC", "KH QH AD TH AS JD TC"),
    (
        Step("+4"),
        Step("KH"),
        Step(
            "AH",
            "Welcome! Your cards are above. The dummy has led a card, below, and you answer "
            "with one of yours. The two make a TRICK, and the higher card wins it: A, K, Q, J, 10 "
            "from the top. Beat the K♥ with your A♥: press its number, or click it.",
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
            "A diamond is led, and neither of yours can beat the ace. When a trick is lost "
            "anyway, give up your lowest card and keep the better one. Play the 10♦.",
        ),
        Step("TH"),
        Step(
            "QS",
            "You have no heart left, so you may play any card. The card turned up at the left "
            "made spades TRUMP, and a trump beats every card of another suit. Trumps carry a "
            "star. Win this trick with the Q♠.",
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
            "KD",
            "Before the play you BID how many tricks you will take. We bid +4 for you, and you "
            "have 3. The K♦ that you kept now beats the J♦. Play it, and the bid is made.",
        ),
        Step("TC"),
        Step(
            "QC",
            "With your bid made, you would like to lose the rest. But your last card is the Q♣, "
            "and it beats the 10♣. Play it, and see what one trick too many does.",
        ),
    ),
    "A bid that is made wins its number, but each OVERTRICK costs a point: 4 - 1 = 3. Too few "
    "tricks is worse, and would have lost all 4. So aim for exactly your bid, and when in doubt "
    "bid the lower number. Press Y for a round that you bid yourself.",
)

_NULLS = Chapter(
    dealt("AH", "JS TS KD TD QC JC TC", "QD AS LJ KC QS AD AC"),
    (
        Step(
            "-5",
            "To bid, count your likely winners: jokers, trumps and aces. You have none! For such "
            "a hand there is the NULL: you stake points that you will take no trick at all. "
            "Press 2 for Take none, then 5 to stake five points.",
        ),
        Step("QD"),
        Step("TD", "One trick would lose the whole stake. The K♦ would win, so DUCK with the 10♦."),
        Step("AS"),
        Step("JS", "Both of your spades lose. Play the higher one, the J♠, and keep the safer."),
        Step("LJ"),
        Step(
            "KD",
            "You have no trump, so you may throw any card away. Be rid of the one that is most "
            "likely to win a trick later: the K♦.",
        ),
        Step("KC"),
        Step("QC", "Again, play your highest card that still loses: the Q♣."),
        Step("QS"),
        Step("TS", "Follow suit with the 10♠."),
        Step("AD"),
        Step("JC", "Your K♦ is gone, so you are free. Throw the J♣."),
        Step("AC"),
        Step("TC", "One more to lose. Play the 10♣."),
    ),
    "No tricks, so you win your stake of 5. A whole game, or PARTIE, is a few such rounds, and "
    "the total is your score. In a real one, H gives a hint at any move, and R reviews a round "
    "and shows what you could have done better.",
)

_UNSEEN = {
    "Your cards are above. The dummy has led a card, below,": "The dummy has led a card,",
    "A, K, Q, J, 10": "ace, king, queen, jack, ten",
    "press its number, or click it": "type its number, or its name",
    "are dimmed": "are not on offer",
    "turned up at the left": "that was turned up",
    "Trumps carry a star. ": "",
    "Press Y": "Type yes",
    "Press 2": "Type 2",
    "H gives a hint at any move, and R reviews": "hint gives advice, and review goes through",
}

LESSON = Lesson({"cards": 7, "rounds": 2, "doubling": False}, 0, (_TRICKS, _NULLS), _UNSEEN)
