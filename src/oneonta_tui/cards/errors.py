"""The one way in which the rules say no."""


class RuleError(ValueError):
    """A card, move, deal or setting that the rules refuse. The message says why."""
