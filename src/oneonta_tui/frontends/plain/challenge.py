"""Taking up a friend's challenge, in lines."""

from oneonta_tui.frontends.plain.dialogue import WAYS_BACK, Dialogue, WrongAnswerError
from oneonta_tui.frontends.plain.sheets import tell_sheet
from oneonta_tui.frontends.plain.sitting import play_alone
from oneonta_tui.play.challenge.code import Challenge, decode
from oneonta_tui.play.challenge.spelling import CodeError
from oneonta_tui.table.duplicate.challenges import already_played
from oneonta_tui.table.opening import take_up


async def open_challenge(dialogue: Dialogue, challenge: Challenge | None = None) -> None:
    """Its game, or the two of you deal by deal if you have played these cards."""
    challenge = challenge or await dialogue.ask("Your friend's code? Type it, or back.", _code_in)
    if not challenge:
        return
    if sheet := already_played(dialogue.profile, challenge):
        dialogue.say("You have played these cards.")
        tell_sheet(dialogue, sheet)
        if not await dialogue.confirm("Play them again?"):
            return
    await play_alone(dialogue, take_up(dialogue.profile, challenge))


def _code_in(line: str) -> Challenge | None:
    try:
        return None if line.lower().rstrip(".!") in WAYS_BACK else decode(line)
    except CodeError as error:
        raise WrongAnswerError(f"{error}.") from None
