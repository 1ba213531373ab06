"""What the disk has refused, kept to be tried again."""

from collections.abc import Callable

from oneonta_tui.storage.disk import cause_of


class Backlog:
    def __init__(self) -> None:
        self._writes: dict[tuple[str, str], Callable[[], object]] = {}
        self._causes_told: set[str] = set()

    def add(self, what: str, name: str, write: Callable[[], object], cause: str) -> bool:
        """`write` raises OSError if it fails again. Returns whether the cause is news."""
        self._writes[what, name] = write
        is_news = cause not in self._causes_told
        self._causes_told.add(cause)
        return is_news

    def settle(self, what: str, name: str) -> None:
        if self._writes.pop((what, name), None) and not self._writes:
            self.repeat_warnings()

    def repeat_warnings(self) -> None:
        """One cause gets one warning, however many files it hits. After this, it gets another."""
        self._causes_told.clear()

    def retry(self) -> dict[str, list[str]]:
        """Returns what is still not written, by cause."""
        lost: dict[str, list[str]] = {}
        for (what, name), write in [*self._writes.items()]:
            try:
                write()
                self.settle(what, name)
            except OSError as error:
                if what not in (alike := lost.setdefault(cause_of(error), [])):
                    alike.append(what)
        return lost
