"""Solitaire, solved exactly. docs/solver.md explains how."""

from oneonta_tui.games.oneonta.bots.solitaire.decide import solve

__all__ = ["solve"]
