"""The games in files: continuing, opening, replaying and erasing them."""

from collections.abc import Sequence

from oneonta_tui.frontends.plain.dialogue import Dialogue
from oneonta_tui.frontends.plain.lobby import stay_as_host
from oneonta_tui.frontends.plain.replay import Replaying, review_game
from oneonta_tui.frontends.plain.sheets import tell_sheet
from oneonta_tui.frontends.plain.sitting import play_alone
from oneonta_tui.net.host import reopen_room
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.table import saves
from oneonta_tui.table.autosave import claim
from oneonta_tui.table.descriptions import describe
from oneonta_tui.table.duplicate.challenges import sheet_of

_PAGE = 9


def about(file: GameFile) -> str:
    told = describe(file)
    name = file.name if file.folder is Folder.SAVED else ""
    score = told.score and f"score {told.score}"
    company = told.company and f"with {told.company}"
    return ", ".join(filter(None, (name, told.kind, told.place, score, company)))


def _labels(files: Sequence[GameFile]) -> list[str]:
    """Games that stand alike are told apart by when they were played."""
    dated = [f"{about(file)}, played {file.date}" for file in files]
    return [f"{each}, older" if each in dated[:at] else each for at, each in enumerate(dated)]


async def continue_game(dialogue: Dialogue, files: Sequence[GameFile]) -> None:
    if file := files[0] if len(files) == 1 else await _pick(dialogue, files):
        await _play_on(dialogue, file)


async def browse(dialogue: Dialogue, *folders: Folder) -> None:
    files = dialogue.profile.games.files(*folders)
    if not files:
        dialogue.say(dialogue.profile.games.fault_in(*folders) or "There are no such games yet.")
    elif file := await _pick(dialogue, files):
        deeds = ["Play on"] * (file.folder is not Folder.FINISHED)
        # An unfinished game may still be ranked, so its hands stay hidden.
        deeds += ["Replay"] * (file.folder is not Folder.UNFINISHED)
        deeds += ["Review", "Challenge a friend"] * (file.folder is Folder.FINISHED)
        choices = [(deed, deed) for deed in (*deeds, "Erase", "Back")]
        review = {"review": lambda: review_game(dialogue, saves.read(file))}
        # As a word, it is a request, which would otherwise be told that no game is on.
        asking = dialogue.offering(review if "Review" in deeds else {})
        deed = await asking.choose("What shall be done with it?", choices)
        if deed == "Play on":
            await _play_on(dialogue, file)
        elif deed == "Replay":
            await Replaying(dialogue, saves.read(file)).run()
        elif deed == "Review":
            await review_game(dialogue, saves.read(file))
        elif deed == "Challenge a friend":
            tell_sheet(dialogue, sheet_of(saves.read(file)))
        elif deed == "Erase" and await dialogue.confirm("Erase it for good?"):
            saves.erase(dialogue.profile.games, file)
            dialogue.say("It is erased.")


async def open_by_name(dialogue: Dialogue, name: str) -> None:
    saved = dialogue.profile.games.files(Folder.SAVED, quietly=True)
    if file := next((each for each in saved if each.name.casefold() == name.casefold()), None):
        await _play_on(dialogue, file)
    else:
        fault = dialogue.profile.games.fault_in(Folder.SAVED)
        dialogue.say(fault or "No save has that name. Type open alone to hear them all.")


async def _pick(dialogue: Dialogue, files: Sequence[GameFile]) -> GameFile | None:
    while True:
        page, files = files[:_PAGE], files[_PAGE:]
        choices: list[tuple[str, GameFile | bool]] = [*zip(_labels(page), page, strict=True)]
        choices += [*[("Older games", True)] * bool(files), ("Back", False)]
        answer = await dialogue.choose("The newest is first. Which game?", choices)
        if answer is not True:
            return answer or None


async def _play_on(dialogue: Dialogue, file: GameFile) -> None:
    if file.folder is not Folder.UNFINISHED:
        await play_alone(dialogue, saves.read(file))
    elif (left := claim(dialogue.profile, file)).record.hosted:
        await stay_as_host(dialogue, reopen_room(dialogue.profile, dialogue.tasks, left))
    else:
        await play_alone(dialogue, left)
