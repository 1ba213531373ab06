"""Asks until there is an answer, and does what is asked for in between."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from copy import copy
from typing import NoReturn, TypeVar

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.frontends.plain.console import Console
from oneonta_tui.frontends.plain.speech import sentence, spoken, words_in
from oneonta_tui.net.links.link import Wait, soonest
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.refusals import RefusedError, UnconfirmedError
from oneonta_tui.text import clean_name, listed

T = TypeVar("T")

# What the player may type at any question in place of an answer.
Requests = Mapping[str, Callable[..., Awaitable[object] | None]]
# Runs before every sleep, to tell what has happened. It may name something to wake for.
Watcher = Callable[[], Wait | None]

_SHORT_FORMS = {"?": "help", "q": "quit", "exit": "quit", "scores": "score"}
YES_OR_NO = {"y": True, "yes": True, "1": True, "n": False, "no": False, "2": False}


class WrongAnswerError(Exception):
    """The message says why. It never holds what was typed."""


class Quit(BaseException):
    """The player has asked to leave the program."""


class Dialogue:
    def __init__(self, console: Console, profile: Profile, in_demo: bool) -> None:
        self.say, self.say_later = console.say, console.say_later
        self.profile = profile
        self.tasks = Tasks()
        self.in_demo = in_demo
        self._console = console
        self._requests: Requests = {"quit": quit_now}
        self._watchers: tuple[Watcher, ...] = ()
        self._under_way: set[str] = set()

    def offering(self, requests: Requests, *watchers: Watcher) -> "Dialogue":
        inner = copy(self)
        inner._requests = {**self._requests, **requests}
        inner._watchers = (*self._watchers, *watchers)
        return inner

    async def until(self, is_done: Callable[[], object]) -> None:
        """Whatever is typed meanwhile waits for the next question."""
        while True:
            wait = self._watch()
            if is_done():
                return
            await self._console.sleep(self.tasks, wait)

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

    async def ask(self, question: str, understand: Callable[[str], T], choices: str = "") -> T:
        """The choices come first, so that the question is the last thing heard."""
        again = choices
        while True:
            self._watch()
            self.say(again, question)
            line, again = await self._next_line(), choices
            try:
                if await self._obey(line):
                    again = ""
                elif line is None:
                    raise WrongAnswerError("That line is too long to be an answer.")
                elif line and line.lower().rstrip(".!") != "repeat":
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

    async def choose(self, question: str, choices: Sequence[tuple[str, T]], **aliases: str) -> T:
        """Each is a label and its answer, taken by its number, its words or a number's alias."""
        labels = {str(number): label for number, (label, _) in enumerate(choices, 1)}

        def understand(line: str) -> T:
            key = line if line in labels else aliases.get(line.lower()) or meant(line, labels)
            if key is None:
                raise WrongAnswerError(f"That is not a choice. Type 1 to {len(choices)}, or help.")
            return choices[int(key) - 1][1]

        return await self.ask(question, understand, numbered(labels))

    def _watch(self) -> Wait:
        waits = [watch() for watch in self._watchers]
        self.say()  # Any warnings.
        return soonest(filter(None, waits))

    async def _next_line(self) -> str | None:
        console = self._console
        await self.until(lambda: console.has_line() or console.has_ended)
        if console.has_ended:
            raise EOFError
        return console.take_line()

    async def _obey(self, line: str | None) -> bool:
        """Returns whether the line was a request."""
        word = (line or "").lower().rstrip(".!")
        word = _SHORT_FORMS.get(word, word)
        if word not in self._requests:
            return False
        # Asked for again at one of its own questions, it would only nest them.
        if word not in self._under_way:
            self._under_way.add(word)
            try:
                if asking := self._requests[word]():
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


def name_in(line: str) -> str:
    """Nothing for a no."""
    if line.lower() in ("n", "no"):
        return ""
    if line.lower() in YES_OR_NO or not line.isprintable() or "\ufffd" in line:
        raise WrongAnswerError("That will not do as a name.")
    return clean_name(line)


def numbered(labels: Mapping[str, str]) -> str:
    return " ".join(f"{key}: {sentence(label)}" for key, label in labels.items())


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
