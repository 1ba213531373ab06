"""A server deals its dailies from a secret, and counts how often each key has had the cards."""

from datetime import date

from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.daily import daily_game
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.daily import calendar
from oneonta_tui.table.refusals import RefusedError, Why


def fresh_daily(profile: Profile, mode: Mode, day: date) -> NewGame:
    """A guest gets the cards that everyone has at home, or could scout the server's."""
    club = profile.club
    if not club or club.is_guest:
        return daily_game(day.isoformat(), mode)
    if day > calendar.today():
        raise RefusedError(Why.NOT_YET_DEALT)
    try:
        seed = club.deal_daily(mode.name, day, is_late=day < calendar.today())
    except OSError as error:
        raise RefusedError(Why.FILE_TROUBLE, detail=f"{error}, so it cannot deal this") from None
    return daily_game(day.isoformat(), mode, seed)


def check_try(profile: Profile, session: Session) -> None:
    """A daily deal loses its rank if this key has been dealt its cards twice."""
    club = profile.club
    if club and not club.is_guest and session.daily and not session.unranked:
        mode, day = mode_of(session.log.game, session.log.rules), date.fromisoformat(session.daily)
        if not club.is_only_try(mode.name, day, session.seed):
            session.forfeit_rank(Unranked.RETRY)
