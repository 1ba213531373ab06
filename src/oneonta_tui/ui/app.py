"""What one viewer's screens share: the profile, the speaker, and their own stack."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from msgspec.structs import replace

from oneonta_tui.play.tasks import Tasks
from oneonta_tui.sound.speaker import Speaker
from oneonta_tui.storage.profile import Profile
from oneonta_tui.storage.settings import TUNES, Settings
from oneonta_tui.table.progress.catching_up import CatchingUp
from oneonta_tui.ui.colors import Look
from oneonta_tui.ui.permits import EVERYTHING, Permits
from oneonta_tui.ui.router import route
from oneonta_tui.ui.sizes import CLASSIC, Size, size_for

if TYPE_CHECKING:  # A game with no friends in it never loads the network.
    from oneonta_tui.net.club.usher import Usher
    from oneonta_tui.net.host import Host
    from oneonta_tui.net.multiplayer import Party

ANNOUNCE_SECONDS = 2.5


class Stacked(Protocol):
    """What the stack asks of a `Screen`."""

    floats: bool
    title: str

    def uncovered(self) -> None: ...

    def close(self) -> None: ...


class App:
    def __init__(
        self, look: Look, speaker: Speaker, profile: Profile, permits: Permits = EVERYTHING
    ) -> None:
        self.permits = permits
        # Gives a table that is opened here the ways in that need a front end.
        self.equip_host: Callable[[Host, Profile], None] = lambda host, profile: None
        self._terminal_look = look
        self.window = (CLASSIC.width, CLASSIC.height)  # The window's columns and rows.
        self.speaker = speaker
        if not permits.sound:
            speaker.close()
        self.tasks = Tasks()
        self.catching_up = CatchingUp(profile, self.tasks)
        self.demo: bool = False
        self.clock = 0.0
        self.pressed_at = 0.0  # When the key that is being handled came.
        self.announcement = ""
        self.farewell = ""  # Printed once the terminal is given back, where it can be copied.
        self.to_copy = ""  # The viewer takes it for the clipboard.
        self.party: Party | None = None  # The other people, while there are any.
        self.usher: Usher | None = None  # On a server, the way to its tables.
        # What the frame tells a server's guest of how to come back: the fullest wording first.
        self.ways_back: Callable[[], tuple[str, ...]] = tuple
        self.screens: list[Stacked] = []
        self._announced_at = self.announced_until = 0.0
        self.profile = profile

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def look(self) -> Look:
        settings = self.settings
        return replace(
            self._terminal_look,
            back=settings.card_back,
            front=settings.card_front,
            four_colours=settings.four_colours,
        )

    @property
    def size(self) -> Size:
        return size_for(self.settings.display, *self.window)

    def change_settings(self, **values: Any) -> None:
        self.profile.change_settings(**values)
        if {"sound", "effects", "music", "tunes"} & {*values}:
            self.tune_speaker()

    def tune_speaker(self) -> None:
        """Make what is heard agree with the settings."""
        settings = self.settings
        self.speaker.set_music(self._tunes if settings.music == "always" else ())
        if settings.sound and settings.effects:
            self.speaker.warm_up()
        else:
            self.speaker.hush()

    def sound(self, name: str) -> None:
        if name in ("win", "loss") and self._tunes and self.settings.music != "off":
            self.speaker.play_ending(name == "win", self._tunes)
        elif self.settings.sound and self.settings.effects:
            self.speaker.play(name)

    @property
    def _tunes(self) -> list[str]:
        return [tune for tune in TUNES if tune in self.settings.tunes and self.settings.sound]

    def announce(self, text: str, seconds: float = ANNOUNCE_SECONDS) -> None:
        """Say something in the top of the frame for a moment."""
        self.announcement = text
        self._announced_at, self.announced_until = self.clock, self.clock + seconds

    def copy(self, text: str) -> None:
        """Not every terminal lets a program at the clipboard, so it is printed at the end too."""
        self.to_copy = self.farewell = text
        self.announce("Sent to the clipboard, and printed when you quit")

    def warn(self, message: str) -> None:
        """Say something that must be read."""
        self.profile.warn(message)

    def may_open(self, name: str) -> bool:
        return name in self.permits.routes

    def open(self, name: str, *arguments: object) -> None:
        """Go to one of the router's screens, if this person may."""
        if self.may_open(name):
            if screen := route(name)(self, *arguments):
                self.push(screen)
        elif name == "title":
            self.quit()
        else:
            self.announce("That is not open to visitors")

    def push(self, screen: Stacked) -> None:
        if self._announced_at != self.clock and not self.party:
            self.announcement = ""  # It was about the screen that is now covered.
        self.screens.append(screen)

    def remove(self, screen: Stacked) -> None:
        self.screens.remove(screen)
        screen.close()
        if self.screens:
            self.screens[-1].uncovered()

    def close_any(self, kind: Any) -> bool:
        """Take away the screen of this kind, and all above it. Returns whether there was one."""
        found = [at for at, screen in enumerate(self.screens) if isinstance(screen, kind)]
        while found and len(self.screens) > found[0]:
            self.remove(self.screens[-1])
        return bool(found)

    def show_only(self, screen: Stacked, party: "Party | None" = None) -> None:
        """Any party but this one is left."""
        if self.party is party:
            self.party = None
        self.quit()
        self.party = party
        self.push(screen)

    def quit(self) -> None:
        """The program ends when no screen is left."""
        while self.screens:
            self.screens.pop().close()
        if self.party:
            self.party.close()
            self.party = None
