"""Asks until there is an answer, and does what is asked for in between."""

from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn, TypeVar

from oneonta_tui.bots.bot import Thinking
from oneonta_tui.frontends.plain.console import Console
from oneonta_tui.frontends.plain.speech import sentence, spoken, words_in
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.text import listed

T = TypeVar("T")

# What the player may type at any question in place of an answer.
Requests = Mapping[str, Callable[[], None]]

_SHORT_FORMS = {"?": "help", "q": "quit", "exit": "quit", "scores": "score"}
YES_OR_NO = {"y": True, "yes": True, "1": True, "n": False, "no": False, "2": False}


class WrongAnswerError(Exception):
    """The message says why. It never holds what was typed."""


class Quit(BaseException):
    """The player has asked to leave the program."""


class Dialogue:
    def __init__(self, console: Console, tasks: Tasks, requests: Requests) -> None:
        self.say = console.say
        self._console = console
        self._tasks = tasks
        self._requests = {"quit": quit_now, **requests}

    def offering(self, requests: Requests) -> "Dialogue":
        return Dialogue(self._console, self._tasks, {**self._requests, **requests})

    def ask(self, question: str, understand: Callable[[str], T], choices: str = "") -> T:
        """The choices come first, so that the question is the last thing heard."""
        self.say(choices, question)
        while True:
            line = self._console.read(self._tasks)
            word = (line or "").lower().rstrip(".!")
            if request := self._requests.get(_SHORT_FORMS.get(word, word)):
                request()
                self.say(question)
                continue
            try:
                if line is None:
                    raise WrongAnswerError("That line is too long to be an answer.")
                if line and word != "repeat":
                    return understand(line)
            except WrongAnswerError as wrong:
                self.say(str(wrong))
            self.say(choices, question)

    def confirm(self, question: str) -> bool:
        return self.ask(f"{question} Yes or no?", _yes_or_no)

    def choose(self, question: str, choices: Sequence[tuple[str, T]], **aliases: str) -> T:
        """Each is a label and its answer, taken by its number, its words or a number's alias."""
        labels = {str(number): label for number, (label, _) in enumerate(choices, 1)}

        def understand(line: str) -> T:
            key = line if line in labels else aliases.get(line.lower()) or meant(line, labels)
            if key is None:
                raise WrongAnswerError(f"That is not a choice. Type 1 to {len(choices)}, or help.")
            return choices[int(key) - 1][1]

        return self.ask(question, understand, numbered(labels))

    def think(self) -> None:
        """Let the computer get on for a moment."""
        self._console.heed_signals()
        self._tasks.run_slice()

    def result_of(self, thinking: Thinking[T]) -> T:
        results: list[T] = []

        def task() -> Thinking[None]:
            results.append((yield from thinking))

        self._tasks.start(task())
        while not results:
            self.think()
        return results[0]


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
