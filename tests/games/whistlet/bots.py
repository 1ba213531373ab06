from oneonta_tui.bots.bot import LEVELS, Decision


def greedy(view, seed):
    """It looks no further than this trick, and leads aces."""
    yield
    led = view.trick[0].card if view.trick else None
    values = {c: float(view.ranking.beats(c, led) if led else c[0] == "A") for c in view.legal}
    return Decision(max(values, key=values.get), values)


BOTS = dict.fromkeys(LEVELS, greedy)
