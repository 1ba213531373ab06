"""The ways in which a table says no."""

from enum import Enum

from oneonta_tui.cards.game import Game


class Why(Enum):
    """Each value is what the player is told."""

    OUT_OF_TURN = "It is not your turn"
    ILLEGAL = "{detail}"
    NOT_THE_LESSONS_MOVE = "This time, {detail}."
    HINT_OUT_OF_TURN = "Hints are for your own turn"
    NOTHING_TO_REVIEW = "The review comes after the {deal}"
    NOT_DECIDED = "Your cards do not show that the rest is decided"
    NOTHING_TO_UNDO = "Nothing to take back in this {deal}"
    NO_TRICK_YET = "No trick has been led yet"
    GAME_OVER = "The {game} is over: replay it from the history"
    IN_A_LESSON = "The coach joins you in a real game"
    WITH_FRIENDS = "No hints or undo with other people at the table"
    NOT_SAVABLE = "Only a real game of your own can be saved by name"
    BAD_SAVE_NAME = "A save's name is up to {detail} printable characters"
    CARDS_ARE_OUT = "Seats can change between {deal}s"
    NOT_THE_HOST = "Only the host can do that"
    ONLY_WATCHING = "That is for those who are playing"
    NO_SEAT = "Someone would lose their seat"
    NAME_IS_RESERVED = "Rules cannot be called {detail}: choose another name"
    TOO_MANY_HOUSES = "There is room for {detail} sets of rules: delete one first"
    NO_PUZZLES = "There are no puzzles for {detail}"
    NO_CODE_YET = "The code for a friend comes when the {game} is over"
    NO_SEED = "No seed dealt these cards, so no code can"
    SEED_TOO_LONG = "This seed is too long for a code"
    SECRET_DEAL = "A server's daily has no code: friends can play it here"
    NOT_YET_DEALT = "That day's cards are not dealt yet"
    NO_COPIES = "A ranked {game} cannot be copied here: Continue keeps it"
    NOTHING_TO_COMPARE = "There are no scores to compare yet"
    TOO_MANY_TABLES = "The server is at its limit of {detail}: join one"
    TOO_MANY_OWN_TABLES = "One address may have {detail} open: join one"
    TABLE_IS_GONE = "Everyone has left that table"
    NO_SUCH_CODE = "No table or seat here has that code"
    TOO_SOON = "Wait a second before trying another code"
    FILE_TROUBLE = "{detail}."
    # The rest ask a question: see UnconfirmedError.
    HINT_COSTS_RANK = "A {game} with hints is not ranked.\nShow the hint?"
    UNDO_COSTS_RANK = "A {game} with a move taken back is not ranked.\nGo back anyway?"
    NAME_TAKEN = "Replace the save called {detail}?"
    HOUSE_NAME_TAKEN = "Replace the rules called {detail}?"
    DELETES_HOUSE = "Delete the rules called {detail}?"
    SENDS_AWAY = "{detail} would have to leave and upgrade Oneonta.\nChange the rules anyway?"


class RefusedError(Exception):
    """A request that changed nothing."""

    def __init__(self, why: Why, game: Game | None = None, detail: str = "") -> None:
        words = {"game": game.game_word, "deal": game.deal_word} if game else {}
        super().__init__(why.value.format(detail=detail, **words).strip())
        self.why = why


class UnconfirmedError(RefusedError):
    """Something would be lost. Put the question, and on a yes ask again with `sure=True`."""
