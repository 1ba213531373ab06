"""What is shown to a browser that is not let in, or not yet."""

from collections.abc import Callable, Mapping

from oneonta_tui.frontends.web.entrance import name_fields
from oneonta_tui.frontends.web.presenter import Actions, Presenter, Venue
from oneonta_tui.frontends.web.screen import Block, Choices, Field, Fields, WebPage, text
from oneonta_tui.net.links.link import Wait
from oneonta_tui.net.visit import LONGEST_CODE
from oneonta_tui.text import clean_name

TITLE = "Oneonta"
# After the # away from any table, or a reload would walk back into the last one.
NO_TABLE = "menu"


class Knocking(Venue):
    def show(self, offers: Actions) -> WebPage:
        return WebPage(TITLE, [text("Coming in…", "quiet")])


class CodeWanted(Venue):
    def __init__(self, answer: Callable[[str], object], is_wrong: bool) -> None:
        self._answer, self._is_wrong = answer, is_wrong

    def show(self, offers: Actions) -> WebPage:
        wrong = "That code opens nothing here. Check it, or ask for a new link."
        blocks: list[Block] = [text(wrong, "bad")] if self._is_wrong else []
        hint = "The server's own code, or a table's. Ask whoever invited you."
        blocks.append(code_form(offers, self._answer, hint, "Come in"))
        return WebPage(TITLE, blocks, "This server is private")


class Farewell(Venue):
    """The link ends with it. The page calls again only when its button is tapped."""

    def __init__(self, presenter: Presenter, words: str, label: str = "Come back") -> None:
        self._presenter, self._words, self._label = presenter, words, label

    def service(self, now: float) -> Wait:
        self._presenter.is_over = True
        return Wait()

    def show(self, offers: Actions) -> WebPage:
        again = offers.button(self._label, self._presenter.wake, look="main")
        return WebPage(TITLE, [text(self._words), Choices([again])], is_final=True)


def code_form(offers: Actions, answer: Callable[[str], object], hint: str, submit: str) -> Fields:
    field = Field("code", "Code", help=hint, longest=LONGEST_CODE, is_code=True)
    return offers.form("code", [field], lambda values: answer(values["code"]), submit)


def name_form(
    presenter: Presenter, offers: Actions, then: Callable[[], object], submit: str
) -> Fields:
    profile, kept = presenter.profile, presenter.kept

    def take(values: Mapping[str, str]) -> None:
        if name := clean_name(values["name"]):
            kept.update(name=name, face=values["face"])
            profile.change_settings(name=name, portrait=values["face"])
            then()
        else:
            presenter.tell("Type your name, so that the others know you.")

    own = {"name": profile.settings.name, "face": profile.settings.portrait}
    return offers.form("name", name_fields(own if own["name"] else kept), take, submit)
