"""On a server, ranking is not on trust: nobody gets at a ranked game's cards by a side door."""

from oneonta_tui.play.session import NewGame, Runner, Session
from oneonta_tui.storage.profile import Profile


def new_session(profile: Profile, new: NewGame, run: Runner) -> Session:
    """A seed that can be read out can also be found, by trying them all against one's hand."""
    return Session.new(new, run, is_secret=profile.club is not None)


def is_guarded(profile: Profile, session: Session) -> bool:
    """Whether no copy of this game may exist, nor any earlier state of it."""
    club = profile.club
    return bool(club and not (club.is_guest or session.unranked or session.log.state.winners))
