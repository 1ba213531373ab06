"""When a mistake comes back."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from oneonta_tui.storage.mistakes import Memory

_SCHEDULER = Scheduler(
    learning_steps=[timedelta(minutes=10)], maximum_interval=365, enable_fuzzing=False
)


def after_asking(memory: Memory | None, solved: bool, now: datetime) -> Memory:
    card = Card(0, due=now)
    if memory:
        state = State(memory.state)
        step = None if state is State.Review else 0
        asked = min(memory.asked, now)  # The clock may have been put back.
        card = Card(0, state, step, memory.stability, memory.difficulty, memory.due, asked)
    rating = Rating.Good if solved else Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, now.astimezone(UTC))
    assert card.stability and card.difficulty
    times = memory.times + 1 if memory else 1
    return Memory(card.state.value, card.stability, card.difficulty, now, card.due, times)
