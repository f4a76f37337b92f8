"""A browser tab without the browser: it drives the shell as the bridge does, on a made-up clock."""

import json
import math
from datetime import date
from itertools import count, takewhile

from game.app.shell import open_shell
from game.app.storage.slots import slot_at
from game.kit.core.standing import Standing

SITE = "https://example.org/yard/"
TODAY = date(2026, 12, 25)
PHONE = {"area": [0, 0, 390, 844], "ratio": 3, "touch": True}
DESKTOP = {"area": [0, 0, 1440, 900]}

_VISITS = count(1)


class KilledError(Exception):
    """The tab died between two writes."""


def noon_of(day):
    return ((day - date(1970, 1, 1)).days * 24 + 12) * 3_600_000


def size_of(storage):
    return sum(len(name) + len(text) for name, text in storage.items() if text is not None)


class Tab:
    """`page`, `layers` and `storage` are what the bridge would hold; `effects` all it was asked."""

    def __init__(
        self,
        address="",
        *,
        storage=None,
        viewport=DESKTOP,
        entropy=1,
        today=TODAY,
        early=(),
        writes_left=math.inf,
    ):
        self.noon, self.entropy = noon_of(today), entropy
        self.thinks = True  # a job is finished before the next event
        self.storage = {} if storage is None else storage
        self.storage_is_full = False  # or forbidden: every write fails
        self.quota = math.inf  # characters
        self.writes_left = writes_left  # before the tab is killed
        self._seen = dict(self.storage)
        self.shell = open_shell(json.dumps(self.storage), next(_VISITS) << 64 | entropy)
        self.now = 1000.0
        self.page, self.layers, self.effects, self.frame = {}, {}, [], {}
        self.captured, self.sprites = [], {}
        self.sent = 0
        self.history = [address]
        self.step(
            {"type": "resize", "time": self.now, **viewport},
            {"type": "address", "time": self.now, "fragment": address, "site": SITE},
            *early,
        )

    @property
    def run(self):
        return self.shell.screen.run

    @property
    def screen_name(self):
        """The same as `state["screen"]`, but cheap enough to ask in a loop."""
        return self.shell.screen.name

    @property
    def state(self):
        return json.loads(self.shell.state())

    @property
    def notices(self):
        return [notice["text"] for notice in self.page.get("notices") or []]

    @property
    def tones(self):
        return [tone for (tones,) in self.asked("sound") for tone in tones]

    def asked(self, name):
        """The arguments of every effect of that name so far."""
        return [details for effect, *details in self.effects if effect == name]

    def step(self, *events):
        self.sent += len(events)
        self.frame = json.loads(self.shell.step(json.dumps(events), self.now, self.noon + self.now))
        self.page |= self.frame.get("page", {})
        self.captured = self.frame.get("captured", self.captured)
        self.sprites = self.frame.get("sprites", self.sprites)
        if repainted := self.frame.get("layers"):
            self.layers = {name: art for name, art in (self.layers | repainted).items() if art}
        # The bridge has written to storage before Python hears of any other effect.
        for effect in sorted(self.frame.get("effects", []), key=lambda it: it[0] != "store"):
            self.effects.append(effect)
            self._obey(*effect)
        if (first := self.frame).get("again"):
            self.step()
            layers = first.get("layers", {}) | self.frame.get("layers", {})
            effects = first.get("effects", []) + self.frame.get("effects", [])
            self.frame = first | self.frame | {"layers": layers, "effects": effects}
        elif self.frame.get("think") and self.thinks:
            while self.shell.think():
                pass
            self.step()

    def _obey(self, name, *details):
        if name == "store":
            self._write(*details)
        elif name == "go":
            self.go(details[0])
        elif name == "replace":
            self.history[-1] = details[0]
        elif name == "push":
            self.history.append(self.history[-1])
        elif name == "back":
            self.back()

    def _write(self, batches, receipt, expendable):
        names = [*list(self._seen)[:1], *(name for batch in batches for name in batch)]
        stale = any(self.storage.get(name) != self._seen.get(name) for name in names)
        refused, deleted = [], []
        for batch in batches:
            writes = None if stale else self._with_room(batch, expendable)
            if writes is None:
                refused.append(batch)
            else:
                self._write_all(writes)
                deleted += [name for name in writes if name not in batch]
        unwritten = [{name: self._seen.get(name) for name in batch} for batch in refused]
        if stale:
            self.hear_of_other_tabs(unwritten=unwritten, receipt=receipt)
        elif refused or receipt or deleted:
            outcome = {"unwritten": unwritten, "failed": bool(refused), "deleted": deleted}
            self.send("stored", items={}, receipt=receipt, **outcome)

    def _with_room(self, batch, expendable):
        """The batch with the deletions that it needs, or None if it cannot fit.

        As in a browser, a write that takes no more room succeeds even over the quota.
        """
        if self.storage_is_full:
            return None
        below_its_own = takewhile(lambda name: name not in batch, expendable)
        spare = (name for name in below_its_own if name in self.storage)
        size, writes = size_of(self.storage), {}
        for name, text in batch.items():
            growth = size_of({name: text}) - size_of({name: self.storage.get(name)})
            size += growth
            while growth > 0 and size > self.quota:
                if not (deleted := next(spare, None)):
                    return None
                size -= size_of({deleted: self.storage[deleted]})
                writes[deleted] = None
            writes[name] = text
        return writes

    def _write_all(self, batch):
        for name, text in batch.items():
            self.writes_left -= 1
            if self.writes_left < 0:
                raise KilledError
            for copy in (self.storage, self._seen):
                copy[name] = text
                if text is None:
                    del copy[name]

    def hear_of_other_tabs(self, **fields):
        seen, self._seen = self._seen, dict(self.storage)
        names = [name for name in seen | self._seen if seen.get(name) != self._seen.get(name)]
        self.send("stored", items={name: self._seen.get(name) for name in names}, **fields)

    def send(self, kind, **fields):
        self.step({"type": kind, "time": self.now, **fields})

    def wait(self, ms):
        end = self.now + ms
        while self.now < end:
            self.now = min(end, self.now + 100)
            self.step()

    def go(self, address):
        self.history.append(address)
        self.send("address", fragment=address, site=SITE)

    def back(self):
        self.history = self.history[:-1] or [""]
        self.send("address", fragment=self.history[-1], site=SITE, returning=True)

    def key(self, code, down, **fields):
        self.send("key", code=code, down=down, **fields)

    def type(self, codes, **fields):
        for code in codes.split():
            self.key(code, True, **fields)
            self.key(code, False, **fields)

    def type_in_one_frame(self, codes):
        """Type so fast that all the keys arrive together, which saves drawing a frame for each."""
        keys = ({"code": code, "down": down} for code in codes.split() for down in (True, False))
        self.step(*({"type": "key", "time": self.now, **key} for key in keys))

    def click(self, action, value=""):
        self.send("button", action=action, value=value)

    def set(self, **values):
        """Change settings on their page, and come back."""
        self.go("settings")
        for name, value in values.items():
            self.send("entry", name=name, value=value if isinstance(value, bool) else str(value))
        self.back()

    def point(self, phase, x, y, **fields):
        self.send("pointer", phase=phase, x=x, y=y, **fields)

    def tap(self, x, y, **fields):
        self.point("down", x, y, **fields)
        self.point("up", x, y, **fields)

    def stroke(self, start, *legs, end="up", **fields):
        """A drag. Each leg is (right, down, ms), sampled every 8 ms as a screen would."""
        x, y = start
        self.point("down", x, y, **fields)
        for right, down, ms in legs:
            samples = max(1, ms // 8)
            for _ in range(samples):
                x, y = x + right / samples, y + down / samples
                self.now += ms / samples
                self.point("move", x, y, **fields)
        if end:
            self.point(end, x, y, **fields)
        return x, y

    def reloaded(self, **options):
        """The same address and storage in a new tab, with no chance to save first."""
        return Tab(self.history[-1], storage=dict(self.storage), entropy=2, **options)


def playing(address, settings=None, **options):
    tab = Tab(address, **options)
    if settings:
        tab.set(**settings)
    tab.click("play")
    while tab.screen_name == "countdown":
        tab.wait(100)
    return tab


def staged(address, run, storage=None, **options):
    """A tab that finds `run` saved at the address, as if play had led to its position."""
    wiring = Tab(storage=storage).shell.wiring
    save = wiring.runs.new(slot_at(address), run)
    save.facts.standing = Standing.RANKED
    wiring.runs.keep(save)
    return playing(address, storage=wiring.store.items, **options)


def middle(box):
    x, y, width, height = box
    return x + width / 2, y + height / 2
