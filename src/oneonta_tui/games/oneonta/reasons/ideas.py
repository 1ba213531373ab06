"""The ideas that tell two moves apart. `explanations` has a sentence for each."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import TypeAlias

from oneonta_tui.coach.reason import Fact

Bidding = Enum("Bidding", "COUNT NULL ALL_NULLS")
Same = Enum(
    "Same",
    "SETTLED TOUCHING EQUAL_WINNERS EQUAL_LOSERS LOST SAFE BOTH_WIN BOTH_LOSE NOW_OR_LATER LEADS",
)
# The best card beats the trick so far, and the other does not.
Take = Enum("Take", "NEEDED TRY ANYWAY KEEP_LOW EARLY THE_LEAD")
# The other way round.
Duck = Enum(
    "Duck",
    "UNDER_NULL BEFORE_NULL OWN_NULL LOAD ENOUGH SURE LIKELY SHED ANYWAY THREAT HOLD_UP THE_LEAD",
)
# Both beat it, or neither does, and they are of one suit.
Rank = Enum("Rank", "WIN_CHEAPLY WIN_HIGH GO_UP BE_OVERTAKEN SHED_HIGH KEEP_HIGH")
Throw = Enum(
    "Throw",
    "TRUMP DANGER UNGUARDED WORSE_DANGER KEEP_GUARD KEEP_LOW TO_DISCARD FIRST "
    "KEEP_TRUMP USELESS TO_TRUMP KEEP_COVER COVERED KEEP_WINNER",
)
Lead = Enum(
    "Lead",
    "HIGH HIGH_FIRST LOW LOW_FIRST DRAW AVOID_RUFF CASH SAFER FORCE SET_UP SAVE_TRUMP WAIT "
    "KEEP_COVER ENTRY PULL AT_NULL LOWEST_AT_NULL NO_DISCARD "
    "LEFT_TO_WIN EXIT INTO_RUFF CASH_FIRST LOWEST LOWER TO_DISCARD KEEP_LOW HOLD_BACK",
)
Other = Enum("Other", "DUMMY NEEDS")

# An idea and the facts that it rests on. It does not apply if any is None.
Idea: TypeAlias = tuple[Enum, *tuple[Fact | None, ...]]
Ideas: TypeAlias = Iterator[Idea]


def first_that_holds(ideas: Iterable[Idea]) -> tuple[Enum, tuple[Fact, ...]]:
    return next((idea[0], tuple(filter(None, idea[1:]))) for idea in ideas if all(idea[1:]))
