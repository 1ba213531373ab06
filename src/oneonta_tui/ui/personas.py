"""The computer players as people: their stories and their table talk."""

from msgspec import Struct


class Persona(Struct, frozen=True):
    story: tuple[str, str]
    # Each line is at most 19 characters, and none can tell anything about a hand.
    greeting: str
    pleased: tuple[str, ...]
    vexed: tuple[str, ...]


PERSONAS = {
    "Gus": Persona(
        (
            "Drives the county snowplough, and learned cards waiting for snow.",
            "Plays the way he ploughs: straight ahead, one lane at a time.",
        ),
        "Evening, all.",
        ("That'll do.", "Road's clear."),
        ("Hit a drift there.", "Well, shoot."),
    ),
    "Pip": Persona(
        (
            "First-year student with a borrowed deck and a paper due on Monday.",
            "Has never seen a hand that did not look promising.",
        ),
        "Ooh, deal me in!",
        ("Did I do that?", "Yes! Yes!"),
        ("Wait, what?", "Next time for sure."),
    ),
    "Dot": Persona(
        (
            "Keeps the town library, and joined the game to keep the noise down.",
            "Likes to be quite sure before she says anything.",
        ),
        "Quietly, please.",
        ("Oh, how nice.", "By the book."),
        ("Oh dear.", "I was overdue."),
    ),
    "Vera": Persona(
        (
            "Has run the diner's night shift for nineteen years without a notepad.",
            "Remembers your order, and every card that you have played.",
        ),
        "What'll it be?",
        ("Piping hot.", "Keep the change."),
        ("Burnt that one.", "On the house, then."),
    ),
    "Otis": Persona(
        (
            "An auctioneer, who cannot hear a silence without bidding into it.",
            "Says that a pass never won anything, and is sometimes right.",
        ),
        "Who'll start us?",
        ("Sold!", "Top that!"),
        ("Going, going...", "Outbid, by gum."),
    ),
    "Mabel": Persona(
        (
            "Keeps bees, and has been stung just often enough to go slowly.",
            "When she does bid, it is wise to believe her.",
        ),
        "Gently does it.",
        ("Sweet as honey.", "There we are."),
        ("That stings.", "Tsk, tsk."),
    ),
    "Amara": Persona(
        (
            "A flight controller, used to holding thirty things in the air at once.",
            "Finds a deck of cards restful, since there are so few of them.",
        ),
        "Cleared to play.",
        ("Smooth landing.", "Right on schedule."),
        ("Some turbulence.", "We'll go around."),
    ),
    "Rafa": Persona(
        (
            "Paints bridges for a living, and eats his lunch on top of them.",
            "Knows the odds exactly, and takes the thinnest that still hold.",
        ),
        "Don't look down.",
        ("What a view!", "Never a doubt."),
        ("Slipped a little.", "Worth the try."),
    ),
    "Ingrid": Persona(
        (
            "Retired from an insurance office, where she priced other people's luck.",
            "Has not been surprised by a card since 1974.",
        ),
        "Shall we begin?",
        ("As expected.", "Quite in order."),
        ("An outlier.", "Duly noted."),
    ),
}
