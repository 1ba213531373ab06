"""One position to solve: a shipped puzzle, or a mistake of the player's own in other suits."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from oneonta_tui.bots.bot import Decision, Thinking
from oneonta_tui.cards.deck import find_card
from oneonta_tui.cards.game import Move
from oneonta_tui.coach.advice import advise, explain
from oneonta_tui.coach.marks import loses, mark_for
from oneonta_tui.coach.phrases import fitted
from oneonta_tui.coach.puzzles import Puzzle, themes
from oneonta_tui.coach.resuiting import swapped, swapped_advice, swapped_log, swaps_for
from oneonta_tui.play import records
from oneonta_tui.play.log import Log
from oneonta_tui.play.players import Player, against_computer, with_stand_ins
from oneonta_tui.play.seat import Dealt, Moved
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.mistakes import Mistake
from oneonta_tui.table.houses import changes_in_words
from oneonta_tui.table.words import Moment, words_of
from oneonta_tui.text import listed, sentence_case

_MOST_RULES = 5  # That are named.


class Drill:
    def __init__(
        self, source: Puzzle | Mistake, log: Log, answer: list[Move], advice: Decision | None
    ) -> None:
        seat, rules = log.state.chooser or 0, log.rules
        self.source = source
        self.game = log.game
        self.view = log.state.view(seat)
        self.earlier = [deal.latest.view(seat) for deal in log.deals[:-1]]
        self.answer = answer
        self.advice = advice  # None until `think` has run.
        self.moral = themes(self.game).get(source.theme, "")  # For after the answer.
        self._reasons: dict[Move, str] = {}
        dummies = against_computer(rules)[rules.players :]
        players = with_stand_ins([*[Player("You")] * rules.players, *dummies], rules, seat)
        self._moments = [*_moments(log, seat, players)]
        self.moment = replace(self._moments[-1], view=self.view)

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle) -> "Drill":
        return cls(puzzle, puzzle.log, [*puzzle.answer], None)

    @classmethod
    def of_mistake(cls, mistake: Mistake) -> "Drill":
        """Raises ValueError if what was stored does not hang together."""
        log = records.decode(mistake.record).log
        if mode_of(log.game, log.rules).name != mistake.mode:
            raise ValueError("its cards are of another game")
        swaps = swaps_for(log.rules)
        swap = swaps[(mistake.memory.times if mistake.memory else 0) % len(swaps)]
        log, advice = swapped_log(log, swap), swapped_advice(mistake.advice, swap)
        legal = log.state.view(log.state.chooser or 0).legal
        tables = [
            advice.values or {},
            advice.chances or {},
            *filter(None, (advice.marches, advice.errors, advice.by_seat)),
        ]
        played = swapped(mistake.played, swap)
        if not {advice.move, played} <= {*legal} or any({*table} != {*legal} for table in tables):
            raise ValueError("its advice does not fit its cards")
        if any(len(seats) != log.rules.players for seats in (advice.by_seat or {}).values()):
            raise ValueError("its advice does not fit its seats")
        answer = [move for move in legal if not mark_for(log.game, loses(advice, move))]
        if len(answer) == len(legal):
            raise ValueError("it has no wrong answer")
        drill = cls(mistake, log, answer, advice)
        deed = words_of(log.game).move_words(drill.view, played)
        drill.moral = f"Suits aside, in your game you chose to {deed}."
        return drill

    @property
    def house_rules(self) -> str:
        """Those that are in force. A single one comes with its meaning."""
        mode = mode_of(self.game, self.view.rules)
        changes = changes_in_words(mode, self.view.rules) if mode.presets else []
        if not changes:
            return ""
        named = [
            label if value == "On" else f"{label} ({value.lower()})" for label, value in changes
        ]
        if len(named) > _MOST_RULES:
            named[_MOST_RULES - 1 :] = [f"{len(named) - _MOST_RULES + 1} more"]
        head = f"House rule{'s' * (len(named) > 1)}: {listed(named)}."
        label, value = changes[0]
        option = next(each for each in mode.options.values() if each.label == label)
        # An option's help tells of it at its fullest.
        is_apt = len(changes) == 1 and value in ("On", option.show(option.values[-1]))
        return fitted(head, option.help if is_apt else "")

    @property
    def bidding(self) -> list[str]:
        """What was said before the play, a sentence for each move."""
        words = words_of(self.game)
        said = [
            words.last_word(moment)
            for moment in self._moments
            if isinstance(moment.event, Moved) and not find_card(moment.event.move)
        ]
        return [self.moment.dealing(), *filter(None, said)]

    def think(self) -> Thinking[None]:
        """The shipped answer had a far longer search, so it stands if this one differs."""
        if not self.advice:
            advice = yield from advise(self.game, self.view)
            if advice.move not in self.answer:
                advice = replace(advice, move=self.answer[0])
            self.advice = advice

    def compared(self, move: Move) -> tuple[Decision, Move]:
        """The advice and a wrong move to set beside it. One of the two is `move`."""
        advice = self.advice
        assert advice
        if move not in self.answer:
            return advice, move
        values = advice.values or {}
        wrong = [each for each in self.view.legal if each not in self.answer]
        return replace(advice, move=move), max(wrong, key=lambda each: values.get(each, 0))

    def reason(self, move: Move) -> str:
        """Nothing until `think` has run."""
        if self.advice and move not in self._reasons:
            self._reasons[move] = self._explain(move)
        return self._reasons.get(move, "")

    def _explain(self, move: Move) -> str:
        advice, other = self.compared(move)
        if not loses(advice, other):
            words = words_of(self.game).move_words(self.view, advice.move)
            return f"{sentence_case(words)}: over many deals it earns the most."
        return explain(self.game, self.view, advice, other, self.moment.names)


def _moments(log: Log, seat: int, players: list[Player]) -> Iterator[Moment[Any]]:
    deal = log.deals[-1]
    moment = Moment(game=log.game, view=deal.opening.view(seat), event=Dealt(), players=players)
    yield moment
    for state, move in deal.steps():
        if seen := state.seen_as(move, seat):
            event = Moved(state.to_move or 0, seen)
            yield replace(moment, view=state.after(move).view(seat), event=event)
