"""The menu, and what lies behind it: the rules of a new game, the scores and the manuals."""

from collections.abc import Awaitable, Callable
from functools import partial

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.mode import Mode
from oneonta_tui.cards.options import Option, Value
from oneonta_tui.frontends.launch import Start, TodaysDeal
from oneonta_tui.frontends.plain.dialogue import Dialogue, WrongAnswerError, quit_now, reason_for
from oneonta_tui.frontends.plain.sitting import play_alone
from oneonta_tui.frontends.plain.speech import sentence, spelled
from oneonta_tui.frontends.plain.telling import in_force
from oneonta_tui.play.records import Record
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import GAMES, MODES
from oneonta_tui.resources import resource
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.storage.scores import describe_setting
from oneonta_tui.table.autosave import claim
from oneonta_tui.table.descriptions import describe
from oneonta_tui.table.opening import todays_deal
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.table.seating import Seating
from oneonta_tui.text import counted

_HELP = (
    "Type a number from the list, or a word of its name, and press Enter.",
    "Press Enter alone to hear the choices again. Type quit to leave.",
)
_GAME_WORDS = ("hand", "trick", "tricks", "score", "rules", "hint", "review", "undo")
_MOST_UNFINISHED = 9
_YES_STARTS = {"y": "1", "yes": "1", "n": "2", "no": "2"}

_Action = Callable[[], Awaitable[None] | None]


class MainMenu:
    def __init__(self, dialogue: Dialogue) -> None:
        self._profile = dialogue.profile
        self._say = dialogue.say
        self._dialogue = dialogue.offering(
            {
                **dict.fromkeys(_GAME_WORDS, lambda: self._say("No game is being played.")),
                "score": self._tell_scores,
                "help": lambda: self._say(*_HELP),
            }
        )

    async def run(self, start: Start) -> None:
        """Until the player quits."""
        act: _Action | None = partial(self._start, start) if start else None
        while True:
            try:
                if doing := (act or await self._ask())():
                    await doing
            except RefusedError as refusal:
                self._say(reason_for(refusal))
            act, self._dialogue.in_demo = None, False

    async def _start(self, start: Start) -> None:
        if isinstance(start, TodaysDeal):
            await play_alone(self._dialogue, todays_deal(self._profile))
        elif isinstance(start, NewGame | Record):
            await play_alone(self._dialogue, start)

    async def _ask(self) -> _Action:
        entries: list[tuple[str, _Action]] = [
            *((mode.title, partial(self._set_up, mode)) for mode in MODES.values()),
            ("Daily deal", partial(self._start, TodaysDeal())),
            ("Scores", self._tell_scores),
            ("Manual", self._read_manual),
            ("Quit", quit_now),
        ]
        # A hosted game waits for the full screen, since its guests would be called back.
        glances = ((file, file.glance()) for file in self._profile.games.files(Folder.UNFINISHED))
        if games := [file for file, glance in glances if glance and not glance.table.hosted]:
            label = f"Continue {_about(games[0])}" if len(games) == 1 else "Continue a game"
            entries.insert(0, (label, partial(self._continue, games[:_MOST_UNFINISHED])))
        return await self._dialogue.choose("What would you like?", entries)

    async def _continue(self, games: list[GameFile]) -> None:
        file: GameFile | None = games[0]
        if len(games) > 1:
            choices = [*((_about(each), each) for each in games), ("Back", None)]
            file = await self._dialogue.choose("The newest is first. Which game?", choices)
        if file:
            await play_alone(self._dialogue, claim(self._profile, file))

    async def _set_up(self, mode: Mode) -> None:
        seating = Seating(mode, self._profile.settings.setups.get(mode.name, {}))
        choices = [("Start", "start"), ("Change the rules", "change"), ("Back", "")]
        self._say(sentence(mode.summary))
        while True:
            self._say(" ".join(map(sentence, _settings(seating).values())))
            choice = await self._dialogue.choose("Start with these rules?", choices, **_YES_STARTS)
            if choice != "change":
                break
            await self._change(seating)
        if choice:
            await play_alone(self._dialogue, seating.new_game)

    async def _change(self, seating: Seating) -> None:
        choices = [(seating.options[name].label, name) for name in _settings(seating)]
        if name := await self._dialogue.choose("Change which?", [*choices, ("Back", "")]):
            value = await self._ask_value(seating.options[name])
            seating.choose(name, value)
            if seating.values.get(name) != value:
                self._say("The other rules do not allow that.")
            setups = {**self._profile.settings.setups, seating.mode.name: seating.values}
            self._profile.change_settings(setups=setups)

    async def _ask_value(self, option: Option) -> Value:
        self._say(sentence(option.help))
        if not isinstance(option.values, range):
            choices = [(_label(option, value), value) for value in option.values]
            return await self._dialogue.choose(f"{option.label}?", choices)

        def understand(line: str) -> int:
            digits = spelled(line.replace(",", ""))
            if not (digits.isdecimal() and option.allows(int(digits))):
                raise WrongAnswerError(f"It must be {option.describe_values()}.")
            return int(digits)

        span = f"from {option.values[0]} to {option.values[-1]}"
        return await self._dialogue.ask(f"{option.label}, {span}?", understand)

    def _tell_scores(self) -> None:
        lines = []
        for table in self._profile.scores.tables():
            lines.append(f"High scores with {describe_setting(table.rules)}.")
            for place, score in enumerate(table.scores, 1):
                points = counted(score.points, "point")
                lines.append(sentence(f"Place {place}: {score.name}, {points}, on {score.date}"))
        for mode in MODES.values():
            tallies = [
                f"{name or 'You'} won {tally.wins} and lost {tally.losses}."
                for name, tally in self._profile.standings.page(mode.name).ranked([*CHARACTERS])
                if tally.wins + tally.losses
            ]
            lines += [f"Standings, {mode.standings_title}.", *tallies] if tallies else []
        self._say(*lines or ["There are no scores yet."])

    async def _read_manual(self) -> None:
        titles = [(game.title, game.manual) for game in GAMES.values() if game.manual]
        name = await self._dialogue.choose("The manual of which game?", titles)
        try:
            sections = _sections(resource(name).read_text(encoding="ascii", errors="replace"))
        except OSError as error:
            self._say(f"The manual, {name}, cannot be read: {error.strerror}.")
            return
        self._say(*await self._dialogue.choose("Which part?", [*sections.items(), ("Back", [])]))


def _about(file: GameFile) -> str:
    about = describe(file)
    return ", ".join(filter(None, (about.kind, about.place, about.score)))


def _settings(seating: Seating) -> dict[str, str]:
    return in_force(seating.options, {**seating.mode.fixed, **seating.values})


def _label(option: Option, value: Value) -> str:
    character = CHARACTERS.get(str(value))
    return f"{value}, {character.level}" if character else option.show(value)


def _sections(manual: str) -> dict[str, list[str]]:
    """By heading, which starts a line and is in capitals."""
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in manual.splitlines():
        if line.isupper() and not line.startswith(" "):
            lines = sections.setdefault(line.title(), [])
        else:
            lines.append(" ".join(line.split()))
    return sections
