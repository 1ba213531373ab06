"""What `oneonta analyze` says about a position, for programs and for people."""

from textwrap import fill
from typing import NotRequired, TypedDict

from oneonta_tui.bots.bot import bot_for, finish
from oneonta_tui.cards.deck import SUIT_NAMES, Suit
from oneonta_tui.cards.game import Move, View
from oneonta_tui.cli.why import WhyNot, why_not_the_others
from oneonta_tui.play.log import Log
from oneonta_tui.text import listed


class Report(TypedDict):
    to_move: int | None
    legal: tuple[Move, ...]
    dealer: int
    trump: Suit | None
    tricks: tuple[int, ...]
    points: tuple[int, ...]
    over: bool
    winners: tuple[int, ...]
    best: NotRequired[Move]
    values: NotRequired[dict[Move, float]]
    exact: NotRequired[bool]
    chances: NotRequired[dict[Move, float]]
    why: NotRequired[dict[Move, WhyNot]]


def report_on(
    log: Log, level: str | None, seed: int, why: bool = False, examples: bool = True
) -> Report:
    state = log.state
    view = state.view(0)
    report = Report(
        to_move=state.to_move,
        legal=state.legal_moves(),
        dealer=view.dealer,
        trump=view.ranking.trump,
        tricks=view.won,
        points=view.points,
        over=bool(state.winners),
        winners=state.winners,
    )
    if level is not None and state.chooser is not None:
        own = state.view(state.chooser)
        decision = finish(bot_for(log.game, level)(own, seed))
        report["best"] = decision.move
        if decision.values is not None:
            report["values"] = dict(decision.values)
            report["exact"] = decision.exact
        if decision.chances is not None:
            report["chances"] = dict(decision.chances)
        if why:
            report["why"] = why_not_the_others(log.game, own, decision, seed, examples)
    return report


def describe(log: Log, report: Report) -> str:
    view = log.state.view(0)
    names = [
        f"seat {seat}" if seat < log.rules.players else "dummy" for seat in range(len(view.hands))
    ]
    turned = f"{view.turned} was turned, " if view.turned else ""
    lines = [
        f"{log.game.title}, deal {view.number}: {names[view.dealer]} dealt, {turned}{_trump(view)}",
        "",
        f"{'':10}Tricks  Points",
        *(
            f"  {name.capitalize():<8}{tricks:>6}{points:>8}"
            for name, tricks, points in zip(names, report["tricks"], report["points"], strict=True)
        ),
        "",
    ]
    lines += [_row(label, text) for label, text in view.bidding_notes(names)]
    if view.trick:
        plays = [f"{play.card} from {names[play.seat]}" for play in view.trick]
        lines.append(_row("This trick", ", ".join(plays)))
    if report["to_move"] is not None:
        lines.append(_row("To move", names[report["to_move"]]))
        lines.append(_row("Legal moves", ", ".join(report["legal"])))
    elif not report["over"]:
        lines.append("The deal is finished, and the game goes on.")
    elif log.rules.players == 1:
        lines.append("The game is over.")
    else:
        lines.append(f"The game is over, won by {listed([names[seat] for seat in view.winners])}.")
    if "best" in report:
        lines.append(_row("Best move", report["best"]))
    if "values" in report:
        lines += ["", *_value_table(report, solitaire=log.rules.players == 1)]
    if why := report.get("why"):
        ranked = sorted(why, key=lambda move: why[move]["loses"])
        lines += ["", "Beside the best move:", *(_row(move, why[move]["text"]) for move in ranked)]
    return "\n".join(lines)


def _trump(view: View) -> str:
    if view.ranking.trump:
        return f"{SUIT_NAMES[view.ranking.trump]}s are trump"
    return "no trump suit" if view.is_trump_settled else "nobody has named trump"


def _value_table(report: Report, solitaire: bool) -> list[str]:
    """Every move from the best down. Equal ones keep their legal order, after the chosen one."""
    values, chances, best = report["values"], report.get("chances"), report["best"]
    meaning = "points" if solitaire else "lead over the opponents"
    width = max(len("Move"), *map(len, values))
    lines = [
        f"Expected {meaning} in this deal ({'exact' if report['exact'] else 'estimated'}):",
        f"  {'Move':<{width}}{'Points':>9}{'  Bid made' if chances else ''}",
    ]
    for move in sorted(report["legal"], key=lambda move: (-values[move], move != best)):
        chance = f"{_percent(chances[move]):>10}" if chances else ""
        mark = "  best" if move == best else ""
        lines.append(f"  {move:<{width}}{values[move]:>+z9.3f}{chance}{mark}")
    return lines


def _percent(chance: float) -> str:
    """Only a certainty is shown as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(max(chance, 0.001), 0.999):.1%}"


def _row(label: str, text: str) -> str:
    return fill(text, 79, initial_indent=f"{label + ':':<12} ", subsequent_indent=" " * 13)
