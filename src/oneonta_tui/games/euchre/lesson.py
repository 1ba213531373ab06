"""Learn to play: one hand of Euchre, in which you deal, make trump and take four tricks."""

from oneonta_tui.play.lesson import Chapter, Lesson, Step, dealt


def _others(cards: str) -> tuple[Step, ...]:
    return tuple(map(Step, cards.split()))


_HAND = Chapter(
    dealt("9H", "JH JD AS TS 9C", "AD KS QS TC QH", "AC KC KD TH 9S", "QD TD JS AH QC"),
    (
        *_others("pass pass pass"),
        Step(
            "order",
            "You are South, with a partner opposite. The 9♥ offers hearts as TRUMP, which beats "
            "other suits. Its jack is top, and the jack of the same colour next: the "
            "BOWERS. You hold both, so press 2 to pick it up.",
        ),
        Step(
            "discard 9C",
            "Your side are now the MAKERS, and need 3 of the 5 tricks. Bowers apart, each suit "
            "runs A K Q J 10 9. As dealer you take the turned card and discard one. Drop the 9♣: "
            "with no clubs left, you can trump a club.",
        ),
        *_others("AD KD TD"),
        Step(
            "9H",
            "A TRICK is a card from each player. The best trump wins it, or else the best of the "
            "suit led, which you must follow if you can. Your J♦, the LEFT bower, is a heart "
            "now, so you may trump the ace: play the 9♥.",
        ),
        Step(
            "JH",
            "The winner of a trick leads to the next. Makers do well to lead trumps, so that "
            "the other side has none left to spoil an ace. Lead the J♥, the RIGHT bower.",
        ),
        *_others("QH TH AH"),
        Step(
            "AS",
            "That drew three trumps at once. Only the K♥ is still unseen, so your ace is very "
            "likely to win. Lead the A♠.",
        ),
        *_others("QS 9S JS"),
        Step(
            "JD",
            "Three tricks: you have your point. Fewer, and you would have been EUCHRED: 2 points "
            "to them. All five would be a MARCH, worth 2. Lead the J♦, which cannot lose: "
            "someone may throw away the last high spade.",
        ),
        *_others("TC KC QC"),
        Step("TS", "Four tricks. Only the K♠ or the K♥ can stop the march now. Lead the 10♠."),
        *_others("KS AC QD"),
    ),
    "Four tricks score 1 point, and a game is usually to 10. If all four pass the turned card, "
    "each may name another suit. With a great hand, go ALONE: all five tricks then score 4.",
)

_UNSEEN = {"press 2": "type 2", "A K Q J 10 9": "ace, king, queen, jack, ten, nine"}

LESSON = Lesson({"target": 1}, 0, (_HAND,), _UNSEEN)
