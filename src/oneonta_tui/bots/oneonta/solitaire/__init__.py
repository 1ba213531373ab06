"""Solitaire, solved exactly. docs/solver.md explains how."""

from oneonta_tui.bots.oneonta.solitaire.decide import solve

__all__ = ["solve"]
