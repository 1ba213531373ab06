"""A server's high scores: each key's best partie at each setting."""

import json
from contextlib import suppress
from datetime import date

from msgspec import convert
from msgspec.structs import replace

from oneonta_tui.cards.game import Rules
from oneonta_tui.storage.club.membership import Membership, shown_name
from oneonta_tui.storage.scores import PLACES, Score, ScoreList, rules_of, setting_of, values_of


class SharedScore(Score, frozen=True):
    member: int = 0

    @property
    def tag(self) -> str:
        return f" #{self.member}"


class SharedScores:
    """It stands in for a profile's `HighScores`. Nobody can erase it."""

    def __init__(self, membership: Membership) -> None:
        self._membership = membership

    def tables(self) -> list[ScoreList]:
        played = set()
        for (setting,) in self._membership.ask("SELECT DISTINCT setting FROM scores"):
            with suppress(ValueError, TypeError):  # As when a later version knows more rules.
                played.add(rules_of(json.loads(setting)))
        return [ScoreList(rules, self.table(rules)) for rules in sorted(played, key=setting_of)]

    def table(self, rules: Rules) -> tuple[Score, ...]:
        rows = self._membership.ask(
            "SELECT name, points, day, game, skill, luck, member"
            " FROM scores JOIN members ON number = member"
            " WHERE setting = ? ORDER BY points DESC, id LIMIT ?",
            *(_key(rules), PLACES),
        )
        scores = []
        for name, *rest in rows:
            with suppress(ValueError):  # A row that was edited by hand, and badly.
                fields = zip(SharedScore.__struct_fields__, (shown_name(name), *rest), strict=True)
                scores.append(convert(dict(fields), SharedScore))
        return (*scores,)

    def add(self, rules: Rules, name: str, points: int, game_id: str = "") -> Score:
        """It is in `table(rules)` if it is this key's best, and made the ten."""
        membership, day = self._membership, date.today().isoformat()
        if membership.enrol():
            membership.rename(name)
            membership.ask(
                "REPLACE INTO scores SELECT NULL, ?1, ?2, ?3, ?4, ?5, NULL, NULL WHERE NOT EXISTS"
                " (SELECT 1 FROM scores WHERE setting = ?1 AND member = ?2 AND points >= ?3)",
                *(_key(rules), membership.number, points, day, game_id),
            )
        return SharedScore(shown_name(name), points, day, game_id, member=membership.number)

    def rename(self, rules: Rules, score: Score, name: str) -> Score:
        self._membership.rename(name)
        return replace(score, name=shown_name(name))

    def rate(self, rules: Rules, score: Score, skill: float, luck: float) -> Score:
        rated = replace(score, skill=round(skill, 2), luck=round(luck, 2))
        self._membership.ask(
            "UPDATE scores SET skill = ?, luck = ? WHERE setting = ? AND member = ? AND game = ?",
            *(rated.skill, rated.luck, _key(rules), self._membership.number, score.id),
        )
        return rated

    def is_own(self, score: Score) -> bool:
        return isinstance(score, SharedScore) and score.member == self._membership.number


def _key(rules: Rules) -> str:
    return json.dumps(values_of(rules), sort_keys=True)
