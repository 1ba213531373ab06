"""Sits a player down alone: at a new game, one from a record, or one left unfinished."""

from datetime import date

from oneonta_tui.cards.mode import Mode
from oneonta_tui.play.challenge.code import Challenge
from oneonta_tui.play.records import Record
from oneonta_tui.play.session import NewGame, Session
from oneonta_tui.play.tasks import Tasks
from oneonta_tui.storage.game_store import Folder
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.autosave import Unfinished, claim
from oneonta_tui.table.daily.secret_deals import fresh_daily
from oneonta_tui.table.duplicate.challenges import game_for, left_unfinished
from oneonta_tui.table.fair_play import new_session
from oneonta_tui.table.refusals import RefusedError
from oneonta_tui.table.solo import SoloTable


def open_table(profile: Profile, tasks: Tasks, start: NewGame | Record | Unfinished) -> SoloTable:
    if isinstance(start, Unfinished):
        return SoloTable(Session.resumed(start.record, tasks.start), profile, tasks, start.journal)
    if isinstance(start, NewGame):
        return SoloTable(new_session(profile, start, tasks.start), profile, tasks)
    return SoloTable(Session.opened(start, tasks.start), profile, tasks)


def deal_of(profile: Profile, mode: Mode, day: date) -> NewGame | Unfinished:
    """That day's daily deal: where its first try was left, if it was. A server may refuse."""
    first = profile.dailies[mode.name].days().get(day)
    if first and (left := profile.games.find(Folder.UNFINISHED, first.game_id)):
        try:
            return claim(profile, left)
        except RefusedError as refusal:
            if profile.club:
                raise  # A practice beside it would show the cards.
            profile.warn(str(refusal))
    return fresh_daily(profile, mode, day)


def take_up(profile: Profile, challenge: Challenge) -> NewGame | Unfinished:
    """A friend's challenge: where it was left, if it was."""
    left = left_unfinished(profile, challenge)
    return claim(profile, left) if left else game_for(challenge)
