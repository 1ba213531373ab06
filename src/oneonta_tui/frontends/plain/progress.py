"""The progress page and the ladder, in lines."""

from functools import partial
from statistics import fmean

from oneonta_tui.bots.characters import CHARACTERS
from oneonta_tui.frontends.launch import Puzzles
from oneonta_tui.frontends.plain.dialogue import Action, Dialogue
from oneonta_tui.frontends.plain.sitting import play_alone
from oneonta_tui.frontends.plain.speech import sentence
from oneonta_tui.table.progress.ladder import HOW_TO_CLIMB, RUNGS, Ladder, ladders
from oneonta_tui.table.progress.trends import Series, trends_of
from oneonta_tui.text import counted

_MOST_STAGES = 5


async def tell_progress(dialogue: Dialogue, unreviewed: int) -> Puzzles | None:
    """Returns the puzzles that the player goes on to, if any."""
    drills: list[tuple[str, Puzzles | None]] = []
    for trends in trends_of(dialogue.profile):
        title = trends.mode.standings_title
        dialogue.say(
            f"{title}.",
            sentence(trends.accuracy_words),
            _over_time(trends.accuracy),
            sentence(trends.rating_words),
            _over_time(trends.rating),
        )
        if weak := trends.weakness:
            dialogue.say(f"Your weakest theme is {weak.theme}: {weak.evidence}.", weak.meaning)
            drill = Puzzles(trends.mode, weak.theme)
            drills.append((f"Drill {weak.theme} in {title}", drill))
    if unreviewed:
        dialogue.say(f"The coach has yet to go through {counted(unreviewed, 'earlier game')}.")
    return await dialogue.choose("What now?", [*drills, ("Puzzles", Puzzles()), ("Back", None)])


def _over_time(series: Series) -> str:
    """In place of a plot: the mean of each of a few equal stretches."""
    values, stages = series.values, min(len(series.values), _MOST_STAGES)
    if stages < 2:
        return ""
    ends = [len(values) * at // stages for at in range(stages + 1)]
    means = (f"{fmean(values[ends[at] : ends[at + 1]]):.0f}" for at in range(stages))
    return f"From {series.days[0]} to {series.days[-1]}: {', '.join(means)}."


async def climb(dialogue: Dialogue) -> None:
    entries: list[tuple[str, Action]] = []
    for ladder in ladders(dialogue.profile):
        title, rival = ladder.mode.standings_title, ladder.suggested
        dialogue.say(f"{title}: {ladder.standing}.")
        play = partial(play_alone, dialogue, ladder.game_against(rival))
        entries.append((f"Play {rival} at {title}", play))
    dialogue.say(HOW_TO_CLIMB)
    await dialogue.offer("What now?", [*entries, ("Another rival", partial(_pick, dialogue))])


async def _pick(dialogue: Dialogue) -> None:
    async def pick_rival(ladder: Ladder) -> None:
        entries = [
            (
                f"{name}, {CHARACTERS[name].level}{', beaten' * (name in ladder.beaten)}",
                partial(play_alone, dialogue, ladder.game_against(name)),
            )
            for name in RUNGS
        ]
        await dialogue.offer("Which rival?", entries)

    games = [(g.mode.standings_title, partial(pick_rival, g)) for g in ladders(dialogue.profile)]
    await dialogue.offer("At which game?", games)
