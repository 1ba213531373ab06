"""The people at a table and its codes, in words for any front end."""

from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.tally import tally_words
from oneonta_tui.text import listed


def watching_words(party: Party) -> str:
    names = [each.name for each in party.company.watchers]
    return f"Watching: {listed(names)}." if names else ""


def seat_code_words(party: Party) -> str:
    code = party.seat_code
    return code and f"Your seat code is {code}. It brings you back from any machine."


def watcher_status(party: Party) -> str:
    """What a watcher is waiting for; nothing for someone seated."""
    me = party.as_watcher
    if not (me and party.game):
        return ""
    if me.promised is not None:
        return f"You play from the next {party.game.deal_word}."
    if me.wants_seat and party.free_seats:
        return "You are watching. The host can give you a seat."
    return "You are watching."


def roll_call(party: Party) -> list[str]:
    owner = party.company.owner
    seated = [
        f"{each.name} (host)" if at == owner else each.name for at, each in enumerate(party.sitters)
    ]
    lines = (
        f"Playing: {listed(seated)}." if seated else "You have not reached the table yet.",
        watching_words(party),
        tally_words(party.tally),
        party.invitation and f"To join: {party.invitation}",
        party.page_link and f"On a phone: {party.page_link}",
        seat_code_words(party),
    )
    return [*filter(None, lines)]
