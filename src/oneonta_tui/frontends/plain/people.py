"""The requests about who is at a table: letting in, removing, watching, the tally and codes."""

from oneonta_tui.frontends.plain.dialogue import Dialogue, Requests
from oneonta_tui.net.guest import Guest
from oneonta_tui.net.messages import Remove
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.roll_call import seat_code_words
from oneonta_tui.net.tally import tally_words
from oneonta_tui.table.refusals import RefusedError, Why

_GIVING = "In the lobby, anyone but the host can give theirs to someone who is waiting."
PEOPLE_HELP = (
    "Tally: the evening's wins. Code: what brings a friend here, or you back.",
    "Sit: ask for a seat. Watch: stop asking, or give yours to whoever waits in the lobby.",
    "Let in: as the host, give a watcher a computer's seat. Remove: send someone away.",
)


def people_requests(dialogue: Dialogue, party: Party) -> Requests:
    async def whom(question: str, names: list[str], otherwise: str) -> str:
        if not party.is_owner:
            raise RefusedError(Why.NOT_THE_HOST)
        if len(names) > 1:
            return await dialogue.choose(
                question, [*((each, each) for each in names), ("Back", "")]
            )
        dialogue.say("" if names else otherwise)
        return "".join(names)

    async def let_in() -> None:
        if name := await whom("Who may play?", party.latecomers, "Nobody can be given a seat now."):
            seats = [(party.seat_words(seat), seat) for seat in party.free_seats]
            seat = await dialogue.choose(f"Whose seat does {name} take?", [*seats, ("Back", None)])
            if seat is not None:
                party.let_in(name, seat)

    async def remove() -> None:
        name = await whom("Remove whom?", party.others, "Nobody else is here.")
        if name and await dialogue.confirm(f"Remove {name} for the rest of the evening?"):
            party.request(Remove(name))

    def want_seat(is_wanted: bool) -> None:
        if isinstance(party, Guest) and party.own_seat is None:
            party.want_seat(is_wanted)
            dialogue.say("You have asked for a seat." if is_wanted else "You will only watch.")
        elif is_wanted:
            dialogue.say("You have a seat.")
        elif isinstance(party, Guest) and (name := party.next_in_line):
            party.want_seat(False)
            dialogue.say(f"You give {name} your seat.")
        else:
            dialogue.say(f"You keep your seat. {_GIVING}")

    def tell_codes() -> None:
        joining = party.invitation and f"Friends join with {party.invitation}."
        dialogue.say(joining or "This table has no code.", seat_code_words(party))

    return {
        "let in": let_in,
        "remove": remove,
        "sit": lambda: want_seat(True),
        "watch": lambda: want_seat(False),
        "tally": lambda: dialogue.say(tally_words(party.tally) or "No game has been finished yet."),
        "code": tell_codes,
    }
