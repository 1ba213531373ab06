"""What may be looked up at a table: the last trick, the score, the rules and a review."""

from collections.abc import Sequence
from typing import Any

from oneonta_tui.cards.game import Game, Rules, View
from oneonta_tui.cards.sorting import in_order
from oneonta_tui.cards.tricks import clockwise
from oneonta_tui.coach.review import Review
from oneonta_tui.frontends.web.cards import drawn, whole_trick
from oneonta_tui.frontends.web.screen import (
    Block,
    CardRow,
    Grid,
    Heading,
    Item,
    Items,
    Overlay,
    text,
)
from oneonta_tui.registry import mode_of
from oneonta_tui.storage.profile import Profile
from oneonta_tui.table.coaching import review_words
from oneonta_tui.table.houses import Houses
from oneonta_tui.table.words import Moment, words_of
from oneonta_tui.text import decimal, signed

_MOST_ROWS = 100


def last_trick(moment: Moment[Any]) -> Overlay:
    view = moment.view
    if not view.tricks:
        return Overlay("Last trick", [text("No trick has been finished yet.")])
    cards = whole_trick(view, view.tricks[-1].plays, moment.names, f"Trick {len(view.tricks)}")
    return Overlay("Last trick", [cards, text(moment.winning())])


def score(moment: Moment[Any], earlier: Sequence[View]) -> Overlay:
    """A column for each side."""
    view, words = moment.view, words_of(moment.game)
    sides: dict[int, list[int]] = {}
    for seat in clockwise(view.seat, view.rules.players):
        sides.setdefault(view.rules.side(seat), []).append(seat)

    def cell(deal: View, side: list[int]) -> str:
        bids = "; ".join(filter(None, (", ".join(words.bids_of(deal, seat)) for seat in side)))
        took = f"took {sum(deal.won[seat] for seat in side)}" if deal.tricks else ""
        gain = signed(deal.scored[side[0]]) if deal.scored else "…"
        return "\n".join(filter(None, (gain, bids, took)))

    names = (" & ".join(moment.names[seat] for seat in side) for side in sides.values())
    rows = [
        [str(deal.shown_number), *(cell(deal, side) for side in sides.values())]
        for deal in [*earlier, view][-_MOST_ROWS:]
    ]
    totals = ["Total", *(str(view.points[side[0]]) for side in sides.values())]
    return Overlay("Score sheet", [Grid([moment.game.deal_word.title(), *names], rows, totals)])


def rules_in_force(profile: Profile, game: Game, rules: Rules) -> list[Block]:
    mode = mode_of(game, rules)
    name = Houses(profile.house_rules, mode).name_of(rules)
    items = [
        Item(f"{option.label}: {option.show(getattr(rules, key))}", option.help)
        for key, option in mode.in_force(rules).items()
    ]
    return [Heading(f"{game.title}: {name}" if name else game.title), Items(items)]


def review(game: Game, review: Review, names: Sequence[str]) -> Overlay:
    final, words = review.final, words_of(game)
    title = f"Review of {game.deal_word} {final.shown_number}"
    blocks: list[Block] = [text(words.deal_summary(final))]
    if not review.account:
        return Overlay(title, [*blocks, text("The coach is weighing your play…", "quiet")])
    slips = [each for each in review.verdicts if each.given_away]
    for slip in slips:
        view, trick = slip.view, len(slip.view.tricks)
        when = f"Trick {trick + 1}" if slip.is_card else "Before the play"
        blocks.append(Heading(f"{when}: you chose to {words.move_words(view, slip.move)}"))
        if held := in_order(view.hand, view.ranking):
            cards = [drawn(view, card, is_marked=card == slip.advice.move) for card in held]
            blocks.append(CardRow("You held", cards, is_small=True))
        blocks.append(text(review_words.cost(slip), "bad"))
        blocks.append(text(review_words.comment(slip, names)))
    if not slips:
        blocks.append(text("You gave nothing away.", "good"))
    account = review.account
    figures = (account.expected, account.skill, account.luck, account.result)
    blocks += [
        Heading(review_words.accuracy(account) or "Luck and skill"),
        Grid(["The cards promise", "Skill", "Luck", "Result"], [[decimal(n, 1) for n in figures]]),
        text(review_words.LUCK_AND_SKILL, "quiet"),
    ]
    for number, each in enumerate(final.tricks, 1):
        blocks.append(whole_trick(final, each.plays, names, f"Trick {number}"))
    return Overlay(title, blocks)
