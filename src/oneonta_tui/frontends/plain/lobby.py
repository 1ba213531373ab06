"""A host's or a guest's whole stay in a room: the lobby, a game, and round again."""

from contextlib import closing, suppress
from functools import partial

from oneonta_tui.frontends.plain.company import (
    CHAT_HELP,
    SharedSitting,
    in_company,
    who_is_at,
    why_renamed,
)
from oneonta_tui.frontends.plain.dialogue import Dialogue, Lapsed, name_in, reason_for
from oneonta_tui.frontends.plain.forms import change_a_rule, preset_words, rules_aloud, table_aloud
from oneonta_tui.frontends.plain.houses import presets_aloud
from oneonta_tui.frontends.plain.people import PEOPLE_HELP
from oneonta_tui.frontends.plain.sitting import Leaving, leave
from oneonta_tui.net.host import Host
from oneonta_tui.net.links.page_address import plain_http_words
from oneonta_tui.net.links.trust import CONSENT
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.net.messages import Start
from oneonta_tui.net.multiplayer import Party
from oneonta_tui.net.roll_call import watcher_status
from oneonta_tui.net.tally import tally_words
from oneonta_tui.net.visit import Visit
from oneonta_tui.registry import mode_of
from oneonta_tui.table.refusals import RefusedError

_HELP = (CHAT_HELP, *PEOPLE_HELP, "Rules: the game's options. Menu or quit: leave this table.")


async def stay_as_host(dialogue: Dialogue, host: Host, greeting: str = "") -> None:
    with closing(host), suppress(Leaving):
        dialogue.equip_host(host, dialogue.profile)
        dialogue.say(greeting)
        dialogue = in_company(dialogue, host).offering({"code": partial(_invite, dialogue, host)})
        dialogue = dialogue.offering({"fingerprint": partial(_tell_fingerprint, dialogue, host)})
        _invite(dialogue, host)
        while True:
            if not host.table:
                await _set_the_table(dialogue, host)
            if not await SharedSitting(dialogue, host).play():
                return
            host.go_to_lobby()


def _invite(dialogue: Dialogue, host: Host) -> None:
    code = " ".join(host.server.admission.code)
    dialogue.say(f"Your friends type: {host.invitation}", code and f"The code is {code}.")
    if host.fingerprint:
        dialogue.say(f"Without Oneonta, they type: {host.ssh_invitation}")
        dialogue.say("Type fingerprint to hear the key that ssh shows them.")
    if link := host.page_link:
        dialogue.say(f"On a phone, they open: {link}", plain_http_words(link))


def _tell_fingerprint(dialogue: Dialogue, host: Host) -> None:
    key = host.fingerprint and f"Your key's fingerprint is {host.fingerprint()}"
    dialogue.say(key or "This table does not answer ssh, so it has no key.")


async def _set_the_table(dialogue: Dialogue, owner: Party) -> None:
    """Until a game begins, or the table is no longer theirs."""
    lobby, host = Lobby(owner), owner if isinstance(owner, Host) else None

    def link_news() -> list[str]:
        is_wire = host and not host.route.is_tcp
        return [
            owner.trouble or (host.server.admission.listener.status if host and is_wire else "")
        ]

    def check() -> None:
        if not owner.is_owner or (isinstance(owner, Visit) and owner.ending):
            raise Lapsed

    def tell_rules() -> None:
        dialogue.say(table_aloud(dialogue.profile, lobby))

    async def start() -> None:
        question = "Nobody has joined yet. Latecomers can take a computer's seat. Start anyway?"
        if owner.others or await dialogue.confirm(question):
            owner.request(Start())
            await dialogue.until(lambda: owner.table or owner.trouble)

    async def change() -> None:
        await change_a_rule(dialogue, lobby)
        tell_rules()

    async def close() -> None:
        if await dialogue.confirm("Close this table?" if host else "Leave this table?"):
            leave()

    dialogue = dialogue.offering(
        {"rules": tell_rules, "help": lambda: dialogue.say(*_HELP)},
        dialogue.on_change(link_news),
        check,
    )
    asking = dialogue.offering(preset_words(dialogue, lobby, tell_rules))
    dialogue.say(tally_words(owner.tally), *presets_aloud(lobby.mode))
    tell_rules()
    if host and host.start_at:
        note = f"The game starts when {host.start_at} are seated, or when you type start."
        dialogue.say(note)
        await dialogue.offering({"start": host.start}).listen_until(
            lambda: host.table, lambda: note
        )
    choices = [
        ("Start", start),
        ("Change the rules or seats", change),
        ("Close the table" if host else "Leave the table", close),
    ]
    while not owner.table:
        try:
            await (await asking.choose("Start the game?", choices, {"y": "1", "yes": "1"}))()
        except RefusedError as refusal:
            dialogue.say(reason_for(refusal))


async def stay_as_guest(dialogue: Dialogue, visit: Visit) -> None:
    def renaming() -> list[str]:
        seated = visit.sitters[visit.number].name if visit.sitters else ""
        return [why_renamed(visit.hello.name, visit.own_name or seated)] if seated else []

    with closing(visit), suppress(Leaving):
        if visit.is_nameless and not dialogue.in_demo:
            visit.take_name(await dialogue.ask("Your name, for your friends to hear?", name_in))
        dialogue = in_company(dialogue, visit).offering({}, dialogue.on_change(renaming))
        while await _wait_for_a_game(dialogue, visit):
            if not await SharedSitting(dialogue, visit).play():
                return
            visit.go_to_lobby()


async def _wait_for_a_game(dialogue: Dialogue, visit: Visit) -> bool:
    """Returns False if there will be none."""

    def rules() -> str:
        if not (visit.game and visit.rules):
            return ""
        mode = mode_of(visit.game, visit.rules).shared
        return f"{visit.game.title}. {rules_aloud(dialogue.profile, mode, visit.rules)}"

    def status() -> str:
        if visit.rules and not visit.trouble:
            return f"{watcher_status(visit) or 'You are in.'} Waiting for the host to start."
        return visit.trouble or f"{visit.status}."

    def news() -> list[str]:
        room = (
            [tally_words(visit.tally), rules(), who_is_at(visit)]
            if visit.rules and not visit.ending
            else []
        )
        return [*room, "" if visit.table or visit.doubt or visit.is_owner else status()]

    waiting = dialogue.offering(
        {"rules": lambda: dialogue.say(rules() or status()), "help": lambda: dialogue.say(*_HELP)},
        dialogue.on_change(news),
    )
    while True:
        await waiting.listen_until(
            lambda: visit.table or visit.ending or visit.doubt or visit.is_owner, status
        )
        if visit.doubt:
            dialogue.say(*str(visit.doubt).splitlines())
            question = f"Go on anyway? Type {CONSENT}, or anything else to leave."
            visit.answer_doubt(await dialogue.ask(question, str))
            continue
        if visit.table or visit.ending:
            break
        with suppress(Lapsed):
            await _set_the_table(dialogue, visit)
    return bool(visit.table)
