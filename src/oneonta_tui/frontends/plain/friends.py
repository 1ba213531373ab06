"""Play with friends: opening a table, or finding one. Nothing listens until it is chosen here."""

from contextlib import closing
from functools import partial
from time import monotonic

from msgspec.structs import replace

from oneonta_tui.cards.mode import Mode
from oneonta_tui.frontends.plain.challenge import open_challenge
from oneonta_tui.frontends.plain.company import why_renamed
from oneonta_tui.frontends.plain.dialogue import Action, Dialogue, WrongAnswerError, text_in
from oneonta_tui.frontends.plain.lobby import stay_as_guest, stay_as_host
from oneonta_tui.frontends.plain.options import ask_name
from oneonta_tui.net.discovery import Browser
from oneonta_tui.net.host import open_room
from oneonta_tui.net.links.addresses import format_address, parse_address
from oneonta_tui.net.links.link import LinkError, Route, Wait
from oneonta_tui.net.plans import Hosting, Joining
from oneonta_tui.net.visit import LONGEST_CODE, revisit, visit
from oneonta_tui.registry import MODES
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.table.seating import Seating

_POLL_SECONDS = 0.25
_PATIENCE_SECONDS = 4.0


async def play_with_friends(dialogue: Dialogue) -> None:
    if not dialogue.profile.settings.name:
        await ask_name(dialogue, "Your name, for your friends to hear?")
    entries: list[tuple[str, Action]] = [
        *_hosting(dialogue, Route()),
        ("Join a table nearby", partial(join, dialogue, Joining())),
        ("Join by address", partial(_join_by_address, dialogue)),
        ("Cable or modem", partial(_over_a_wire, dialogue)),
    ]
    if dialogue.profile.games.files(Folder.TICKETS):
        entries.append(("Rejoin your last table", partial(_rejoin, dialogue)))
    entries.append(("Take up a challenge", partial(open_challenge, dialogue)))
    await dialogue.offer("How will you meet?", entries)


async def host(dialogue: Dialogue, wanted: Hosting) -> None:
    opened = open_room(dialogue.profile, dialogue.tasks, wanted)
    name = wanted.name or dialogue.profile.settings.name
    await stay_as_host(dialogue, opened, why_renamed(name, opened.me.player.name))


async def join(dialogue: Dialogue, wanted: Joining) -> None:
    route, code = wanted.route or await _search(dialogue), wanted.code
    while route:
        if guest := visit(dialogue.profile, dialogue.tasks, route, code, wanted.name):
            await stay_as_guest(dialogue, guest)
            if guest.refusal != "code":
                return
        question = "The table's code, from the host? Type it, or back."
        if not (code := await dialogue.ask(question, _code_in)):
            return


def _hosting(dialogue: Dialogue, route: Route) -> list[tuple[str, Action]]:
    async def open_for(mode: Mode) -> None:
        seating = Seating.last_chosen(dialogue.profile, mode)
        wanted = Hosting(mode=mode, rules=seating.rules, route=route, any_port=True)
        await host(dialogue, replace(wanted, characters=seating.characters))

    modes = [mode.shared for mode in MODES.values() if not mode.is_solitaire]
    return [(f"Host {mode.game.title}", partial(open_for, mode)) for mode in modes]


async def _rejoin(dialogue: Dialogue) -> None:
    await stay_as_guest(dialogue, revisit(dialogue.profile, dialogue.tasks))


async def _join_by_address(dialogue: Dialogue) -> None:
    if route := await _ask_address(dialogue):
        await join(dialogue, Joining(route))


async def _ask_address(dialogue: Dialogue) -> Route | None:
    def understand(line: str) -> Route | None:
        try:
            return parse_address(line) if text_in(line) else None
        except LinkError:
            raise WrongAnswerError("That is not an address, such as 192.168.1.5:19970.") from None

    return await dialogue.ask("The host's address? Type it, or back.", understand)


def _code_in(line: str) -> str:
    code = "".join(text_in(line).split())
    if len(code) > LONGEST_CODE or not code.isascii():
        raise WrongAnswerError(f"A code has at most {LONGEST_CODE} letters or digits.")
    return code


async def _search(dialogue: Dialogue) -> Route | None:
    answer: Route | str = "again"
    with closing(Browser()) as browser:
        while answer == "again":
            dialogue.say("Looking for tables on this network.")
            await _look(dialogue, browser)
            choices: list[tuple[str, Route | str]] = [
                (f"{t.name}, {t.game}, at {format_address(t.route.address, t.route.port)}", t.route)
                for t in browser.tables()
            ]
            dialogue.say("" if choices else browser.trouble or "No table has answered.")
            choices += [("Look again", "again"), ("Type an address", "type"), ("Back", "")]
            answer = await dialogue.choose("Which table?", choices)
    if isinstance(answer, Route):
        return answer
    return await _ask_address(dialogue) if answer else None


async def _look(dialogue: Dialogue, browser: Browser) -> None:
    end = monotonic() + _PATIENCE_SECONDS
    polling = dialogue.offering({}, lambda: Wait(until=monotonic() + _POLL_SECONDS))
    await polling.until(lambda: browser.tables() or browser.trouble or monotonic() > end)


async def _over_a_wire(dialogue: Dialogue) -> None:
    kinds = [("Null-modem cable", "cable"), ("Modem: answer", "answer"), ("Modem: dial", "dial")]
    if not (kind := await dialogue.choose("Which link?", [*kinds, ("Back", "")])):
        return
    question = "Which device, such as /dev/ttyUSB0 or COM3? Type it, or back."
    if not (device := await dialogue.ask(question, text_in)):
        return
    route = Route(serial=device) if kind == "cable" else Route(modem=device)
    if kind == "dial":
        question = "The number, or a name from the phone book? Type it, or back."
        if not (number := await dialogue.ask(question, text_in)):
            return
        book = {each.name.casefold(): each.number for each in dialogue.profile.phone_book.entries()}
        route = replace(route, dial=book.get(number.casefold(), number))
    theirs = "Join their table", partial(join, dialogue, Joining(route))
    await dialogue.offer("Who hosts?", [*_hosting(dialogue, route), theirs])
