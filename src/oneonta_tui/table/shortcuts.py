"""The cards that need no thought: a forced one, and the rest of a deal that is decided."""

from oneonta_tui.cards.claims import Claim, claim_of, next_card
from oneonta_tui.cards.deck import find_card
from oneonta_tui.cards.game import Move, View
from oneonta_tui.play.seat import Changed, Moved, Update
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.news import ClaimOffer, ForcedCardOffer
from oneonta_tui.table.refusals import RefusedError, Why

_CLAIM_WORDS = {
    Claim.ALL: "The rest are yours",
    Claim.NONE: "You cannot win another trick",
    Claim.SETTLED: "The score is settled",
}


class Shortcuts:
    def __init__(self, profile: Profile, view: View) -> None:
        self._profile = profile
        self._view = view
        self.is_claimed = False  # Until the deal ends, or is taken back.

    @property
    def automatic_move(self) -> Move | None:
        """What the player has asked to have played for them now. It costs no rank."""
        view, settings = self._view, self._profile.settings
        if self.is_claimed and view.legal:
            return next_card(view)
        is_wanted = settings.forced_cards or (settings.autoplay and self._is_last)
        return view.legal[0] if is_wanted and self._is_forced else None

    def follow(self, update: Update) -> None:
        self._view = update.view
        if update.view.scored is not None or not isinstance(update.event, Moved | Changed):
            self.is_claimed = False

    def offer(self) -> ClaimOffer | ForcedCardOffer | None:
        """For when the move is asked for. Forced cards are offered only once, ever."""
        if self.automatic_move:
            return None
        if claim := claim_of(self._view):
            return ClaimOffer(_CLAIM_WORDS[claim])
        if self._is_forced and not (self._is_last or self._profile.settings.forced_cards_offered):
            self._profile.change_settings(forced_cards_offered=True)
            return ForcedCardOffer("Only one card may be played")
        return None

    def claim(self) -> None:
        if not claim_of(self._view):
            raise RefusedError(Why.NOT_DECIDED)
        self.is_claimed = True

    def switch_forced_cards(self) -> str:
        """Returns how it now stands."""
        is_on = not self._profile.settings.forced_cards
        self._profile.change_settings(forced_cards=is_on)
        return f"Forced cards are {'played for you' if is_on else 'yours to play'}"

    @property
    def _is_forced(self) -> bool:
        return len(self._view.legal) == 1 and find_card(self._view.legal[0]) is not None

    @property
    def _is_last(self) -> bool:
        return self._view.hand_sizes[self._view.to_move or 0] == 1
