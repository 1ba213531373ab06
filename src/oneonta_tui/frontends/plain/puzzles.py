"""Puzzles, in lines."""

from oneonta_tui.cards.mode import Mode
from oneonta_tui.frontends.plain import telling
from oneonta_tui.frontends.plain.dialogue import Dialogue
from oneonta_tui.frontends.plain.moves import MoveQuestion
from oneonta_tui.frontends.plain.show_me import show_me
from oneonta_tui.frontends.plain.sitting import Leaving, leave, looks
from oneonta_tui.frontends.plain.speech import sentence
from oneonta_tui.table.progress.catching_up import CatchingUp
from oneonta_tui.table.training.trainer import Answered, Trainer, modes_to_train

_HELP = (
    "Answer with the best move. Only your first try at a puzzle moves your rating.",
    "Type hand, trick, tricks, bidding, score or rules to hear them again.",
    "Type menu or quit to leave. An unanswered puzzle waits for you.",
)


async def solve_puzzles(
    dialogue: Dialogue, mode: Mode | None = None, theme: str | None = None
) -> None:
    """Until the player leaves."""
    catching_up = CatchingUp(dialogue.profile, dialogue.tasks)
    catching_up.start()  # The history may hold mistakes that have not been found yet.
    try:
        while True:
            trainer = Trainer(dialogue.profile, dialogue.tasks, mode, theme)
            try:
                mode, theme = await _Solving(dialogue, trainer).run(), None
            finally:
                trainer.close()
    except Leaving:
        return
    finally:
        catching_up.stop()


class _Solving:
    def __init__(self, dialogue: Dialogue, trainer: Trainer) -> None:
        self._trainer = trainer
        self._say = say = dialogue.say
        self._dialogue = dialogue.offering(
            {
                **looks(say, dialogue.profile, lambda: trainer.drill.moment),
                **dict.fromkeys(
                    ("hint", "review", "undo", "save"), lambda: say("Not in a puzzle.")
                ),
                "bidding": lambda: say(*map(sentence, trainer.drill.bidding)),
                "help": lambda: say(*_HELP),
                "menu": leave,
            }
        )

    async def run(self) -> Mode:
        """Returns the other game that the player turns to."""
        trainer = self._trainer
        self._say(
            " ".join(map(sentence, (f"{trainer.mode.standings_title} puzzles", *trainer.standing)))
        )
        while True:
            self._set_the_scene()
            while (choice := await self._try()) == "again":
                trainer.try_again()
            if choice == "game":
                modes = [(mode.standings_title, mode) for mode in modes_to_train()]
                return await self._dialogue.choose("Puzzles of which game?", modes)
            trainer.next()

    def _set_the_scene(self) -> None:
        drill = self._trainer.drill
        moment, view = drill.moment, drill.view
        self._say(
            sentence(self._trainer.task),
            drill.house_rules,
            telling.company(moment),
            " ".join(map(sentence, drill.bidding)),
            telling.turned(view),
            *(telling.tricks(moment) if view.tricks else ()),
            *telling.hands(moment),
            telling.trick(moment) if view.trick else "",
        )

    async def _try(self) -> str:
        trainer, drill = self._trainer, self._trainer.drill
        outcome = trainer.answer(await MoveQuestion(drill.moment).ask(self._dialogue))
        self._say(f"{outcome.headline} {sentence(outcome.result)}")
        await self._dialogue.until(lambda: drill.advice)
        self._say(sentence(drill.reason(outcome.move)), trainer.about, sentence(drill.moral))
        return await self._what_next(outcome)

    async def _what_next(self, outcome: Answered) -> str:
        drill = self._trainer.drill
        choices = [
            ("Next puzzle", "next"),
            ("Show me", "show"),
            *([] if outcome.is_right else [("Try again", "again")]),
            ("Another game", "game"),
            ("Back", ""),
        ]
        while (choice := await self._dialogue.choose("What next?", choices)) == "show":
            advice, other = drill.compared(outcome.move)
            names, why = drill.moment.names, drill.reason(outcome.move)
            await show_me(self._dialogue, drill.game, drill.view, advice, other, names, proven=why)
        return choice or leave()
