"""From a link to a room: the code, a name, and what to do when turned away."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from oneonta_tui.frontends.web.art import face_url
from oneonta_tui.frontends.web.cards import fan
from oneonta_tui.frontends.web.in_room import InRoom
from oneonta_tui.frontends.web.presenter import Actions, Presenter, Venue
from oneonta_tui.frontends.web.screen import Block, Choices, Field, Overlay, WebPage, text
from oneonta_tui.net.links.link import Source
from oneonta_tui.net.seat_codes import as_seat_code
from oneonta_tui.net.visit import LONGEST_CODE, Visit
from oneonta_tui.storage.settings import PORTRAITS
from oneonta_tui.text import LONGEST_NAME, clean_name

_REFUSALS = {
    "code": "That is not this table's code. Scan the host's QR code again, "
    "or type the code that is on their screen.",
    "full": "That table is full, and so are the places to watch from. "
    "Try again when someone has left.",
    "closed": "The host has closed the table. To play again, ask them for a new link.",
    "replaced": "Your seat has been taken up on another screen. You can bring it back here.",
}


def tidy_code(typed: str) -> str:
    code = "".join(char for char in typed.upper() if char.isprintable() and not char.isspace())
    return code[:LONGEST_CODE]


def name_fields(kept: Mapping[str, str]) -> list[Field]:
    face = kept["face"] if kept.get("face") in PORTRAITS else PORTRAITS[0]
    return [
        Field("name", "Your name", clean_name(kept.get("name", "")), longest=LONGEST_NAME),
        Field("face", "Your portrait", face, PORTRAITS, [*map(face_url, PORTRAITS)]),
    ]


def enter(presenter: Presenter, call: Callable[[], Source], code: str) -> None:
    """Straight to the seat, if the browser has been here or has a seat code."""
    kept, code = presenter.kept, tidy_code(code)
    has_been = kept.get("code") and code in ("", kept["code"]) and "left" not in kept
    entrance = Entrance(presenter, call, code or tidy_code(kept["code"] if has_been else ""))
    presenter.go(entrance)
    if has_been or as_seat_code(code):
        entrance.knock()


class Entrance(Venue):
    def __init__(self, presenter: Presenter, call: Callable[[], Source], code: str) -> None:
        self._presenter, self._call, self._code = presenter, call, code
        self._asks_code = not code
        self._refusal = self._ending = self._seat_code = ""

    def show(self, offers: Actions) -> WebPage:
        is_final = self._refusal in ("closed", "removed", "replaced")
        # A short phone has no room for the picture, a refusal and the form.
        blocks: list[Block] = [fan()] if is_final or not self._ending else []
        if self._ending:
            blocks.append(text(self._ending, "own"))
        if self._refusal == "replaced":
            back = partial(self.knock, self._seat_code or self._presenter.kept.get("seat", ""))
            blocks.append(Choices([offers.button("Play here", back, look="main")]))
        elif not is_final:
            blocks += [
                offers.form("join", self._fields(), self._join, "Join the table"),
                Choices([offers.button("Only watch", self._ask_to_watch, look="quiet")]),
            ]
        return WebPage("Oneonta", blocks, "A seat at the card table", is_final=is_final)

    def knock(self, code: str = "", watch: bool = False) -> None:
        presenter, kept = self._presenter, self._presenter.kept
        code = tidy_code(code) or self._code
        token = kept.get("token", "") if code == kept.get("code") else ""
        token = token if re.fullmatch("[0-9a-f]{1,64}", token) else ""
        if kept.get("face") in PORTRAITS:
            presenter.profile.change_settings(portrait=kept["face"])
        name = kept.get("name", "")
        kept.pop("left", None)
        visit = Visit(
            presenter.profile, presenter.tasks, self._call, code, name, token=token, watch=watch
        )
        presenter.go(InRoom(presenter, visit, partial(self._come_out, visit)))

    def _fields(self) -> list[Field]:
        hint = "It is on the host's screen. A seat code brings you back to your seat."
        code = Field("code", "Code", help=hint, longest=LONGEST_CODE, is_code=True)
        return [*([code] if self._asks_code else []), *name_fields(self._presenter.kept)]

    def _join(self, values: Mapping[str, str], watch: bool = False) -> None:
        self._code = tidy_code(values.get("code", self._code))
        name = clean_name(values["name"])
        if not self._code:
            self._presenter.tell("Type the code that is on the host's screen.")
        elif not (name or as_seat_code(self._code)):
            self._presenter.tell("Type your name, so that the others know you.")
        else:
            self._presenter.kept.update(name=name, face=values["face"])
            self.knock(watch=watch)

    def _ask_to_watch(self) -> None:
        def sheet(offers: Actions) -> Overlay:
            watch = partial(self._join, watch=True)
            return Overlay("Only watch", [offers.form("watch", self._fields(), watch, "Watch")])

        self._presenter.open(sheet)

    def _come_out(self, visit: Visit) -> None:
        self._refusal, self._seat_code = visit.refusal, visit.seat_code
        self._ending = _REFUSALS.get(visit.refusal, visit.ending)
        self._asks_code = visit.refusal == "code"
        self._code = "" if self._asks_code else visit.hello.code
        if visit.refusal in ("code", "closed") or not visit.ending:
            self._presenter.kept["left"] = "yes"  # So that a reload does not walk back in.
        self._presenter.go(self)
