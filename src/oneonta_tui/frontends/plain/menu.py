"""The menu, and what lies behind it: the rules of a new game, the scores and the manuals."""

from functools import partial

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.cards.mode import Mode
from oneonta_tui.causes import cause
from oneonta_tui.frontends.launch import Challenged, Puzzles, Replay, Start, TodaysDeal
from oneonta_tui.frontends.plain import daily, files, friends, progress
from oneonta_tui.frontends.plain.challenge import open_challenge
from oneonta_tui.frontends.plain.dialogue import (
    Action,
    Dialogue,
    key_of,
    numbered,
    quit_now,
    reason_for,
)
from oneonta_tui.frontends.plain.forms import change_a_rule, preset_words, table_aloud
from oneonta_tui.frontends.plain.houses import presets_aloud
from oneonta_tui.frontends.plain.lesson import learn
from oneonta_tui.frontends.plain.options import change_options
from oneonta_tui.frontends.plain.replay import Replaying
from oneonta_tui.frontends.plain.sitting import play_alone
from oneonta_tui.frontends.plain.speech import sentence
from oneonta_tui.net.links.link import LinkError
from oneonta_tui.net.plans import Hosting, Joining
from oneonta_tui.play.records import Record
from oneonta_tui.play.session import NewGame
from oneonta_tui.registry import GAMES, MODES
from oneonta_tui.resources import resource
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.scores import describe_setting
from oneonta_tui.table.daily.calendar import favourite
from oneonta_tui.table.progress.catching_up import CatchingUp
from oneonta_tui.table.progress.ladder import current_ladder
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.table.seating import Seating
from oneonta_tui.text import counted

_HELP = (
    "Type your answer and press Enter. Where there is a list, a number or a word of it will do.",
    "Press Enter alone to hear the question again. Type quit to leave.",
    "Open, and then the name of a save, opens it.",
)
_GAME_WORDS = (
    "hand",
    "trick",
    "tricks",
    "score",
    "rules",
    "hint",
    "why",
    "unseen",
    "review",
    "undo",
    "save",
    "compare",
)
_YES_STARTS = {"y": "1", "yes": "1", "n": "2", "no": "2"}


class MainMenu:
    def __init__(self, dialogue: Dialogue) -> None:
        self._profile = dialogue.profile
        self._say = dialogue.say
        self._catching_up = CatchingUp(dialogue.profile, dialogue.tasks)
        self._dialogue = dialogue.offering(
            {
                **dict.fromkeys(_GAME_WORDS, lambda: self._say("No game is being played.")),
                "score": self._tell_scores,
                "help": lambda: self._say(*_HELP),
            }
        )

    async def run(self, start: Start) -> None:
        """Until the player quits."""
        if isinstance(start, Hosting):  # A table that cannot open is a command that has failed.
            await friends.host(self._dialogue, start)
        elif start:
            await self._try(partial(self._start, start))
        while True:
            self._dialogue.in_demo = False
            self._catching_up.start()
            action = await self._ask()
            self._catching_up.stop()
            await self._try(action)

    async def _try(self, action: Action) -> None:
        try:
            if doing := action():
                await doing
        except (RefusedError, LinkError) as refusal:
            self._say(reason_for(refusal))

    async def _start(
        self, start: NewGame | Record | TodaysDeal | Challenged | Puzzles | Replay | Joining
    ) -> None:
        dialogue = self._dialogue
        if isinstance(start, Joining):
            await friends.join(dialogue, start)
        elif isinstance(start, Puzzles):
            # Late, since it loads the libraries that rate and space them.
            from oneonta_tui.frontends.plain.puzzles import solve_puzzles

            await solve_puzzles(dialogue, start.mode, start.theme)
        elif isinstance(start, Replay):
            await Replaying(dialogue, start.record).run()
        elif isinstance(start, Challenged):
            await open_challenge(dialogue, start.challenge)
        elif isinstance(start, TodaysDeal):
            await daily.open_daily(dialogue, start.mode)
        else:
            await play_alone(dialogue, start)

    async def _ask(self) -> Action:
        dialogue = self._dialogue
        today, rival = favourite(self._profile), current_ladder(self._profile).next
        entries: list[tuple[str, Action]] = [
            *((mode.title, partial(self._set_up, mode)) for mode in MODES.values()),
            (f"Daily deal ({today.status})", partial(daily.offer_dailies, dialogue)),
            (f"Ladder ({rival} is next)" if rival else "Ladder", partial(progress.climb, dialogue)),
            ("Puzzles", partial(self._start, Puzzles())),
            ("Play with friends", partial(friends.play_with_friends, dialogue)),
            ("Learn to play", self._learn),
            ("Open a game", partial(files.browse, dialogue, Folder.SAVED, Folder.UNFINISHED)),
            ("History", partial(files.browse, dialogue, Folder.FINISHED)),
            ("Scores", self._tell_scores),
            ("Progress", self._tell_progress),
            ("Calendar", partial(daily.browse, dialogue, today.mode)),
            ("Options", partial(change_options, dialogue)),
            ("Manual", self._read_manual),
            ("Quit", quit_now),
        ]
        if games := [f for f in self._profile.games.files(Folder.UNFINISHED) if f.glance()]:
            label = f"Continue {files.about(games[0])}" if len(games) == 1 else "Continue a game"
            entries.insert(0, (label, partial(files.continue_game, dialogue, games)))
        labels = {str(at): label for at, (label, _) in enumerate(entries, 1)}
        # What follows a label's name may hold any word.
        short = {key: label.partition(" (")[0] for key, label in labels.items()}
        if games:
            short["1"] = "Continue a game"

        def understand(line: str) -> Action:
            word, _, name = line.partition(" ")
            if word.lower() == "open" and name.lower() not in ("", "a game", "game"):
                return partial(files.open_by_name, dialogue, name.strip())
            return entries[int(key_of(line, short)) - 1][1]

        return await dialogue.ask("What would you like?", understand, numbered(labels))

    async def _set_up(self, mode: Mode) -> None:
        profile = self._profile
        seating = Seating.last_chosen(profile, mode)
        choices = [("Start", "start"), ("Change the rules", "change"), ("Back", "")]
        self._say(sentence(mode.summary), *presets_aloud(mode))
        self._say(table_aloud(profile, seating))

        def changed() -> None:
            seating.remember(profile)
            self._say(table_aloud(profile, seating))

        asking = self._dialogue.offering(preset_words(self._dialogue, seating, changed))
        while (
            choice := await asking.choose("Start with these rules?", choices, _YES_STARTS)
        ) == "change":
            await self._try(partial(change_a_rule, self._dialogue, seating))
            changed()
        if choice:
            await play_alone(self._dialogue, seating.new_game)

    async def _learn(self) -> None:
        if onward := await learn(self._dialogue):
            await (self._start(onward) if isinstance(onward, Puzzles) else self._set_up(onward))

    async def _tell_progress(self) -> None:
        if puzzles := await progress.tell_progress(self._dialogue, self._catching_up.left):
            await self._start(puzzles)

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
        name = await self._dialogue.choose("The manual of which game?", [*titles, ("Back", "")])
        if not name:
            return
        try:
            sections = _sections(resource(name).read_text(encoding="ascii", errors="replace"))
        except OSError as error:
            self._say(f"The manual, {name}, cannot be read: {cause(error)}.")
            return
        self._say(*await self._dialogue.choose("Which part?", [*sections.items(), ("Back", [])]))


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
