"""Who is here, and what the owner or a watcher can do about it."""

from functools import partial

from oneonta_tui.net.guest import Guest
from oneonta_tui.net.messages import Remove
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.roll_call import roll_call
from oneonta_tui.ui.app import App
from oneonta_tui.ui.dialogs import Confirm, MenuDialog, Notice, attempt
from oneonta_tui.ui.friends.qr_screen import QrScreen
from oneonta_tui.ui.screen import Tip
from oneonta_tui.ui.widgets.menu import Entry

PEOPLE_TIP = Tip("p", "P", "People")


def show_people(app: App, party: Party) -> None:
    entries = [Entry("Who is here, and codes", partial(_tell_who, app, party))]
    entries += [
        Entry(f"Seat {name}", partial(offer_seat, app, party, name)) for name in party.latecomers
    ]
    if party.is_owner and party.others:
        entries.append(Entry("Remove someone", partial(_ask_whom, app, party)))
    if party.is_owner and party.table:
        ask = partial(_ask_for_seats, app, party, None)
        change = partial(attempt, app, party.check_seats_can_change, lambda _: ask())
        entries.append(Entry("Change seats", change))
    if isinstance(party, Guest) and (me := party.as_watcher):
        label = "Just watch" if me.wants_seat else "Ask for a seat"
        entries.append(Entry(label, partial(party.want_seat, not me.wants_seat)))
    if isinstance(party, Guest) and (name := party.next_in_line):
        entries.append(Entry(f"Give {name} your seat", partial(party.want_seat, False)))
    if link := party.page_link:
        entries.append(Entry("QR code for a phone", lambda: app.push(QrScreen(app, link))))
    if len(entries) > 1:
        app.push(MenuDialog(app, "People", entries))
    else:
        _tell_who(app, party)


def offer_seat(app: App, party: Party, name: str) -> None:
    def entry(seat: int) -> Entry:
        label = party.seat_words(seat)
        return Entry(label, partial(attempt, app, partial(party.let_in, name, seat)))

    entries = [*map(entry, party.free_seats), Entry("Not now", lambda: None)]
    app.push(MenuDialog(app, "In whose seat?", entries))


def _tell_who(app: App, party: Party) -> None:
    app.push(Notice(app, "\n".join(roll_call(party))))


def _ask_whom(app: App, party: Party) -> None:
    def confirm(name: str) -> None:
        remove = partial(attempt, app, partial(party.request, Remove(name)))
        app.push(Confirm(app, f"Remove {name} for the rest of the evening?", remove))

    entries = [Entry(name, partial(confirm, name)) for name in party.others]
    app.push(MenuDialog(app, "Remove whom?", entries))


def _ask_for_seats(app: App, party: Party, first: int | None) -> None:
    def chosen(seat: int) -> None:
        if first is None:
            _ask_for_seats(app, party, seat)
        else:
            attempt(app, partial(party.swap_seats, first, seat))

    sitters = enumerate(party.sitters)
    entries = [Entry(each.name, partial(chosen, seat)) for seat, each in sitters if seat != first]
    app.announce("Each score stays with its seat", 6)
    app.push(MenuDialog(app, "Who moves?" if first is None else "To whose seat?", entries))
