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
from oneonta_tui.frontends.plain.dialogue import Dialogue, reason_for
from oneonta_tui.frontends.plain.forms import change_a_rule, preset_words, rules_aloud, table_aloud
from oneonta_tui.frontends.plain.houses import presets_aloud
from oneonta_tui.frontends.plain.sitting import Leaving, leave
from oneonta_tui.net.host import Host
from oneonta_tui.net.lobby import Lobby
from oneonta_tui.net.visit import Visit
from oneonta_tui.registry import mode_of
from oneonta_tui.table.refusals import RefusedError

_HELP = (CHAT_HELP, "Rules: the game's options. Menu or quit: leave this table.")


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


def _tell_fingerprint(dialogue: Dialogue, host: Host) -> None:
    key = host.fingerprint and f"Your key's fingerprint is {host.fingerprint()}"
    dialogue.say(key or "This table does not answer ssh, so it has no key.")


async def _set_the_table(dialogue: Dialogue, host: Host) -> None:
    lobby = Lobby(host)
    listener = host.server.admission.listener

    def tell_rules() -> None:
        dialogue.say(table_aloud(dialogue.profile, lobby))

    async def start() -> None:
        question = "Nobody has joined yet, and nobody can later. Start anyway?"
        if len(host.room.members) > 1 or await dialogue.confirm(question):
            host.start()

    async def change() -> None:
        await change_a_rule(dialogue, lobby)
        tell_rules()

    async def close() -> None:
        if await dialogue.confirm("Close this table?"):
            leave()

    dialogue = dialogue.offering(
        {"rules": tell_rules, "help": lambda: dialogue.say(*_HELP, "Code: the invitation again.")},
        dialogue.on_change(
            lambda: [host.trouble or ("" if host.route.is_tcp else listener.status)]
        ),
    )
    asking = dialogue.offering(preset_words(dialogue, lobby, tell_rules))
    dialogue.say(*presets_aloud(lobby.mode))
    tell_rules()
    if host.start_at:
        note = f"The game starts when {host.start_at} are seated, or when you type start."
        dialogue.say(note)
        await dialogue.offering({"start": host.start}).listen_until(
            lambda: host.table, lambda: note
        )
    choices = [("Start", start), ("Change the rules or seats", change), ("Close the table", close)]
    while not host.table:
        try:
            await (await asking.choose("Start the game?", choices, {"y": "1", "yes": "1"}))()
        except RefusedError as refusal:
            dialogue.say(reason_for(refusal))


async def stay_as_guest(dialogue: Dialogue, visit: Visit) -> None:
    def renaming() -> list[str]:
        seated = visit.sitters
        return [why_renamed(visit.hello.name, seated[visit.number].name)] if seated else []

    with closing(visit), suppress(Leaving):
        dialogue = in_company(dialogue, visit).offering({}, dialogue.on_change(renaming))
        while await _wait_for_a_game(dialogue, visit):
            if not await SharedSitting(dialogue, visit).play():
                return
            visit.stand_up()


async def _wait_for_a_game(dialogue: Dialogue, visit: Visit) -> bool:
    """Returns False if there will be none."""

    def rules() -> str:
        if not (visit.game and visit.rules):
            return ""
        mode = mode_of(visit.game, visit.rules).shared
        return f"{visit.game.title}. {rules_aloud(dialogue.profile, mode, visit.rules)}"

    def status() -> str:
        if visit.rules and not visit.trouble:
            return "You are in. Waiting for the host to start."
        return visit.trouble or f"{visit.status}."

    def news() -> list[str]:
        room = [rules(), who_is_at(visit)] if visit.rules and not visit.ending else []
        return [*room, "" if visit.table else status()]

    await dialogue.offering(
        {"rules": lambda: dialogue.say(rules() or status()), "help": lambda: dialogue.say(*_HELP)},
        dialogue.on_change(news),
    ).listen_until(lambda: visit.table or visit.ending, status)
    return bool(visit.table)
