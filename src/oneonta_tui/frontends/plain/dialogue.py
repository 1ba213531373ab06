"""Asks until there is an answer, and does what is asked for in between."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from copy import copy
from inspect import isawaitable
from typing import NoReturn, TypeVar

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.frontends.launch import Launch
from oneonta_tui.frontends.plain.console import Console
from oneonta_tui.frontends.plain.speech import sentence, spoken, words_in
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError
from oneonta_tui.text import clean_name, is_clean, listed

T = TypeVar("T")

Action = Callable[[], Awaitable[object] | None]
# What the player may type at any question in place of an answer. A word that ends in a space is
# given the rest of the line.
Requests = Mapping[str, Callable[..., object]]
# Runs before every sleep, to tell what has happened. It may name something to wake for.
Watcher = Callable[[], Wait | None]

_SHORT_FORMS = {"?": "help", "q": "quit", "exit": "quit", "scores": "score"}
YES_OR_NO = {"y": True, "yes": True, "1": True, "n": False, "no": False, "2": False}
WAYS_BACK = ("back", "cancel", "no", "n")


class WrongAnswerError(Exception):
    """The message says why. It never holds what was typed."""


class Quit(BaseException):
    """The player has asked to leave the program."""


class Lapsed(BaseException):
    """The question no longer stands."""


class Dialogue:
    def __init__(self, console: Console, profile: Profile, in_demo: bool) -> None:
        self.say, self.say_later = console.say, console.say_later
        self.profile = profile
        self.tasks = Tasks()
        self.in_demo = in_demo
        self.equip_host = Launch().equip_host
        self._console = console
        self._requests: Requests = {"quit": quit_now, "copy": self._copy}
        self._shared: list[str] = []  # At most one text. Inner dialogues hold the same list.
        self._watchers: tuple[Watcher, ...] = ()
        self._under_way: set[str] = set()

    def offering(self, requests: Requests, *watchers: Watcher) -> "Dialogue":
        inner = copy(self)
        inner._requests = {**self._requests, **requests}
        inner._watchers = (*self._watchers, *watchers)
        return inner

    def share(self, text: str, caption: str = "Here are the lines to share.") -> list[str]:
        """The lines that tell it. From now on, `copy` sends it to the clipboard."""
        self._shared[:] = [text]
        offer = ["Type copy to send that to the clipboard."] * self._console.can_copy
        return [caption, *text.splitlines(), *offer]

    def _copy(self) -> None:
        if not self._shared:
            self.say(
                "There is nothing to copy until you have a daily deal's result or a challenge."
            )
        elif not self._console.can_copy:
            self.say("Copying needs a terminal, and the output is not one.")
        else:
            self._console.copy(self._shared[0])
            self.say("Sent to the clipboard, if your terminal allows that.")

    async def until(self, is_done: Callable[[], object]) -> None:
        """Whatever is typed meanwhile waits for the next question."""
        while True:
            wait = self._watch()
            if is_done():
                return
            await self._console.sleep(self.tasks, wait)

    async def listen_until(self, is_done: Callable[[], object], excuse: Callable[[], str]) -> None:
        """Requests are met meanwhile. Any other line gets the excuse, and is never a move."""
        console = self._console
        while True:
            # A demo needs no input, and so outlasts its end.
            await self.until(
                lambda: is_done() or console.has_line() or (console.has_ended and not self.in_demo)
            )
            if is_done():
                return
            console.may_be_stale = False
            if not await self._obey(self._take_line()):
                self.say(excuse())

    def on_change(self, lines: Callable[[], Sequence[str]]) -> Watcher:
        """Says each of these lines whenever it is new."""
        told: list[str] = []

        def watch() -> None:
            now = lines()
            self.say(*(line for line in now if line not in told))
            told[:] = now

        return watch

    async def result_of(self, thinking: Thinking[T]) -> T:
        results: list[T] = []

        def think() -> Thinking[None]:
            results.append((yield from thinking))

        self.tasks.start(task := think())
        try:
            await self.until(lambda: results)
        finally:
            task.close()
        return results[0]

    async def ask(
        self, question: str, understand: Callable[[str], T], choices: str = "", brief: bool = False
    ) -> T:
        """The choices come first, so that the question is the last thing heard."""
        again = "" if brief else choices
        while True:
            self._watch()
            self.say(again, question)
            line, again = await self._next_line(), choices
            is_stale, self._console.may_be_stale = self._console.may_be_stale, False
            try:
                if await self._obey(line):
                    again = ""
                elif line is None:
                    raise WrongAnswerError("That line is too long to be an answer.")
                elif line and line.lower().rstrip(".!") != "repeat":
                    if is_stale:
                        raise WrongAnswerError(
                            "That may answer the lapsed question. Type it again."
                        )
                    return understand(line)
            except WrongAnswerError as wrong:
                self.say(str(wrong))

    async def confirm(self, question: str) -> bool:
        return await self.ask(f"{question} Yes or no?", _yes_or_no)

    async def insist(self, request: Callable[[bool], object]) -> bool:
        """Makes a request of the table, and again if it needs a yes. Returns whether it was met."""
        try:
            request(False)
        except UnconfirmedError as doubt:
            *reasons, question = str(doubt).splitlines()
            self.say(*reasons)
            if not await self.confirm(question):
                return False
            request(True)
        return True

    async def offer(self, question: str, entries: Sequence[tuple[str, Action]]) -> None:
        action = await self.choose(question, [*entries, ("Back", None)])
        if action and (doing := action()):
            await doing

    async def choose(
        self,
        question: str,
        choices: Sequence[tuple[str, T]],
        aliases: Mapping[str, str] = {},
        brief: bool = False,
    ) -> T:
        """Each is a label and its answer, taken by its number, its words or a number's alias."""
        labels = {str(number): label for number, (label, _) in enumerate(choices, 1)}
        if choices[-1][0] in ("Back", "Cancel"):
            aliases = {**dict.fromkeys(WAYS_BACK, str(len(choices))), **aliases}

        def understand(line: str) -> T:
            key = aliases.get(line.lower().rstrip(".!")) or key_of(line, labels)
            return choices[int(key) - 1][1]

        return await self.ask(question, understand, numbered(labels), brief)

    def _watch(self) -> Wait:
        waits = [watch() for watch in self._watchers]
        self.say()  # Any warnings.
        return soonest(filter(None, waits))

    async def _next_line(self) -> str | None:
        console = self._console
        try:
            await self.until(lambda: console.has_line() or console.has_ended)
        except Lapsed:
            # Its answer may be half typed, and only the player knows.
            console.may_be_stale = True
            self.say_later("That question has lapsed. Press Enter before you answer another.")
            raise
        return self._take_line()

    def _take_line(self) -> str | None:
        if self._console.has_ended:
            raise EOFError
        return self._console.take_line()

    async def _obey(self, line: str | None) -> bool:
        """Returns whether the line was a request."""
        word = (line or "").lower().rstrip(".!")
        word = _SHORT_FORMS.get(word, word)
        first, space, rest = (line or "").partition(" ")
        is_whole = word in self._requests and not word.endswith(" ")  # Not `say !`.
        word, given = (word, []) if is_whole else (first.lower() + space, [rest.strip()])
        if word not in self._requests:
            return False
        # Asked for again at one of its own questions, it would only nest them.
        if word not in self._under_way:
            self._under_way.add(word)
            try:
                if isawaitable(asking := self._requests[word](*given)):
                    await asking
            except RefusedError as refusal:
                self.say(reason_for(refusal))
            finally:
                self._under_way.remove(word)
        return True


def reason_for(refusal: Exception) -> str:
    """As it is, since it may hold a path or an address."""
    text = str(refusal)
    return text if text.endswith((".", "?", "!")) else f"{text}."


def text_in(line: str) -> str:
    """Nothing for a way back."""
    if not is_clean(line):
        raise WrongAnswerError("That holds characters that cannot be used.")
    return "" if line.lower().rstrip(".!") in WAYS_BACK else line


def name_in(line: str) -> str:
    """Nothing for a way back."""
    name = text_in(line)
    if name.lower() in YES_OR_NO:
        raise WrongAnswerError("That sounds like a yes or a no. Type the name itself, or back.")
    return clean_name(name)


def numbered(labels: Mapping[str, str]) -> str:
    return " ".join(f"{key}: {sentence(label)}" for key, label in labels.items())


def key_of(line: str, labels: Mapping[str, str]) -> str:
    if key := line if line in labels else meant(line, labels):
        return key
    raise WrongAnswerError(f"That is not a choice. Type 1 to {len(labels)}, or help.")


def meant(line: str, phrases: Mapping[str, str]) -> str | None:
    """The key of the phrase that has these very words, or else of the only one with them all."""
    typed = {*words_in(line)}
    if not typed or line.isdigit():
        return None
    words = {key: {*words_in(spoken(phrase))} for key, phrase in phrases.items()}
    keys = [key for key in words if typed == words[key]] or [
        key for key in words if typed < words[key]
    ]
    if len(keys) > 1:
        some = [spoken(phrases[key]).lower() for key in keys[:4]] + ["others"] * (len(keys) > 4)
        raise WrongAnswerError(f"That could mean {listed(some, 'or')}.")
    return keys[0] if keys else None


def _yes_or_no(line: str) -> bool:
    answer = YES_OR_NO.get(line.lower().rstrip(".!"))
    if answer is None:
        raise WrongAnswerError("Please answer yes or no.")
    return answer


def quit_now() -> NoReturn:
    raise Quit
