"""The challenge that a finished game offers, and what a friend's code leads to."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.play import dealing
from oneonta_tui.play.challenge.boards import boards, redeals_in, shuffle_of
from oneonta_tui.play.challenge.code import (
    MOST_DEALS,
    MOST_SEED_BITS,
    Challenge,
    Duplicate,
    encode,
)
from oneonta_tui.play.challenge.spelling import COMMAND
from oneonta_tui.play.players import against_computer, with_stand_ins
from oneonta_tui.play.records import Record
from oneonta_tui.play.seat import Unranked
from oneonta_tui.play.session import NewGame
from oneonta_tui.storage.game_store import Folder, GameFile
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table import saves
from oneonta_tui.table.duplicate.comparison import RivalScores, SideBySide, compare, scores_of
from oneonta_tui.table.refusals import RefusedError, Why

_HELP = {Unranked.HINT, Unranked.REPLAY, Unranked.DEMO}


class Sheet(Struct, frozen=True):
    """What a front end shows. Any part may be missing."""

    title: str
    comparison: SideBySide | None = None
    caption: str = ""  # Says what to do with the text.
    text: str = ""  # To share.


def friend_in(challenge: Challenge) -> RivalScores:
    return RivalScores(
        "Friend", "Your friend", challenge.scores, challenge.redeals, challenge.helped
    )


def challenge_from(record: Record) -> Challenge:
    log, seed, rules = record.log, record.seed, record.log.rules
    if not log.state.winners:
        raise RefusedError(Why.NO_CODE_YET, log.game)
    deals = log.deals[:MOST_DEALS]
    redeals = redeals_in(log, len(deals))
    first_redeals = record.challenge.cards.redeals if record.challenge else redeals
    if seed is None or log.first_dealer != dealing.first_dealer(seed, rules):
        raise RefusedError(Why.NO_SEED)
    for deal, board in zip(deals, boards(redeals, len(deals)), strict=True):
        dealer = deal.opening.view(0).dealer
        if deal.deal != dealing.deal(seed, shuffle_of(board, first_redeals), rules, dealer):
            raise RefusedError(Why.NO_SEED)
    if seed.bit_length() > MOST_SEED_BITS:
        raise RefusedError(Why.SECRET_DEAL if record.daily else Why.SEED_TOO_LONG)
    players = with_stand_ins(record.players or against_computer(rules), rules, record.seat)
    cast = (players[seat].character or "" for seat in clockwise(record.seat, rules.players)[1:])
    cards = Duplicate(log.game, rules, seed, record.seat, (*cast,), first_redeals)
    scores = scores_of(log, record.seat)[:MOST_DEALS]
    return Challenge(cards, (*scores,), redeals, bool(_HELP & {*record.unranked}))


def sheet_of(record: Record, against: Challenge | None = None) -> Sheet:
    """Of a finished game: its code, under the scores of the friend whose challenge it met."""
    log, against = record.log, against or record.challenge
    text = f"oneonta {COMMAND} {encode(challenge_from(record))}"
    if against:
        comparison = compare(log, record.seat, friend_in(against), len(log.deals))
        return Sheet("The challenge", comparison, "Send this back, to show your scores:", text)
    scores = "your scores" if len(log.deals) <= MOST_DEALS else f"your first {MOST_DEALS} scores"
    caption = f"This deals a friend the same cards, and carries {scores}:"
    return Sheet("Challenge a friend", None, caption, text)


def game_for(challenge: Challenge) -> NewGame:
    cards = challenge.cards
    return NewGame(cards.game, cards.rules, cards.seed, cards.players, challenge=challenge)


def already_played(profile: Profile, challenge: Challenge) -> Sheet | None:
    """If these cards are in the history, as when the code is a reply. The first try counts."""
    for file in _dealt_from(profile, Folder.FINISHED, challenge.cards.seed):
        with suppress(RefusedError):
            record = saves.read(file)
            if (own := challenge_from(record)).cards == challenge.cards:
                is_own_code = own == challenge
                return sheet_of(record, None if is_own_code else challenge)
    return None


def left_unfinished(profile: Profile, challenge: Challenge) -> GameFile | None:
    for file in _dealt_from(profile, Folder.UNFINISHED, challenge.cards.seed):
        if (record := saves.peek(file)) and record.challenge == challenge:
            return file
    return None


def _dealt_from(profile: Profile, folder: Folder, seed: int) -> Iterator[GameFile]:
    """Oldest first. Replaying every game to learn its seed would be slow."""
    mention = re.compile(rb'"seed":\s*%d\b' % seed)
    for file in reversed(profile.games.files(folder, quietly=True)):
        with suppress(OSError):
            if mention.search(file.path.read_bytes()):
                yield file
