"""A small game loop for the links' tests. It calls a link or a source only when its wait says."""

import asyncio
import time

from oneonta_tui.net.links.link import LinkError, soonest
from tests.support.ports import ready


class End:
    """A source, and what became of the links that it made."""

    def __init__(self, source):
        self.source = source
        self.link = None
        self.links_made = 0
        self.received = b""
        self.endings = []
        self.failures = []

    def wait(self):
        return soonest(each.wait() for each in (self.source, self.link) if each)

    def step(self, now):
        if self.link:
            try:
                self.received += self.link.receive(now)
            except LinkError as error:
                self.endings.append(str(error))
                self.link.close()
                self.link = None
        try:
            if link := self.source.poll(now):
                if self.link:
                    self.link.close()
                self.link = link
                self.links_made += 1
        except LinkError as error:
            self.failures.append(str(error))

    def close(self):
        if self.link:
            self.link.close()
            self.link = None
        self.source.close()


class Loop:
    def __init__(self):
        self.ends = []
        self.skipped = 0.0
        self.asyncio = asyncio.SelectorEventLoop()

    def add(self, source):
        self.ends.append(End(source))
        return self.ends[-1]

    def remove(self, end):
        end.close()
        self.ends.remove(end)

    def run(self, is_done, hurry=False):
        """With `hurry`, a quiet spell moves the clock on to the next timer."""
        self.asyncio.run_until_complete(self._run(is_done, hurry))

    async def _run(self, is_done, hurry):
        deadline = time.monotonic() + 30
        while not is_done():
            assert time.monotonic() < deadline, [vars(end) for end in self.ends]
            await asyncio.sleep(0)
            wait = soonest(end.wait() for end in self.ends)
            timeout = min(max(wait.until - self.now(), 0), 0.05)
            readers, writers = ready(wait.readers, wait.writers, timeout)
            if hurry and not (readers or writers) and wait.until < float("inf"):
                self.skipped += max(wait.until - self.now(), 0)
            for end in self.ends:
                own = end.wait()
                is_ready = {*own.readers} & {*readers} or {*own.writers} & {*writers}
                if is_ready or own.until <= self.now():
                    end.step(self.now())

    def exchange(self, one, other, there=b"hello\n", back=b"welcome\n"):
        self.run(lambda: one.link and other.link)
        one.received = other.received = b""
        one.link.send(there)
        other.link.send(back)
        self.run(lambda: len(other.received) >= len(there) and len(one.received) >= len(back))
        assert (other.received, one.received) == (there, back)

    def now(self):
        return time.monotonic() + self.skipped
