"""Whatever three devices do, in any order, their records equal a plain list of what was played.

All of it goes through the shell, as keys, clicks and files. Any deed can be cut off between two
writes, or find storage full. Then storage must hold one of the states that the deed went through.
A device can also be restored from a backup of any device, and then shares that device's id.
"""

import math
import os
from contextlib import suppress
from datetime import timedelta
from functools import lru_cache

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from game.app import titles
from game.app.storage.slots import slot_at
from tests.app.records.ledger import Copy, Ledger
from tests.support.devices import exported, pick_file, start, throw_away, waiting_in
from tests.support.tab import TODAY, KilledError, Tab, noon_of, size_of

MODES = ("drop/marathon", "drop/practice", "doku/daily")
MOVE = {"drop": "Space", "doku": "Digit1 Digit2 Digit3 KeyF Enter"}
DEVICE_OF_TAB = (0, 0, 1, 2)

tabs = st.integers(0, len(DEVICE_OF_TAB) - 1)
deeds = st.sampled_from(["throw away", "place", "finish", "undo", "hint"])
plans = st.lists(deeds, min_size=1, max_size=4)
# None; or the writes until the tab is killed; or the room left, and whether the tab outlives that.
mishaps = st.none() | st.integers(0, 4) | st.tuples(st.sampled_from([0, 150, 1500]), st.booleans())


class Device:
    def __init__(self):
        self.storage, self.today, self.ledger = {}, TODAY, Ledger()


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [Device() for _ in range(3)]
        self.tabs, self.visits = {}, 0
        self.unheard = {}  # by tab, the slots that the other tab has played since it last heard
        self.files = []  # each with its device's ledger at the time
        self.backups = []  # copies of a device's storage, each with its ledger too
        for number in range(len(DEVICE_OF_TAB)):
            self.reload(number)

    def device_of(self, number):
        return self.devices[DEVICE_OF_TAB[number]]

    @rule(number=tabs)
    def reload(self, number):
        device, self.visits = self.device_of(number), self.visits + 1
        tab = Tab(storage=device.storage, entropy=self.visits, today=device.today)
        tab.thinks = False
        self.tabs[number], self.unheard[number] = tab, set()

    def hear(self, number):
        self.tabs[number].hear_of_other_tabs()
        self.unheard[number] = set()

    @rule(number=tabs, days=st.sampled_from([-1, 0, 1, 2, 365]))
    def set_the_clock(self, number, days):
        device = self.device_of(number)
        device.today = TODAY + timedelta(days)
        for each, tab in self.tabs.items():
            if self.device_of(each) is device:
                tab.noon = noon_of(device.today)
        self.check(number, [device.ledger])

    @initialize(modes=st.permutations(MODES))
    def pick_a_favourite(self, modes):
        """Most runs are of one mode, so that devices often meet in the same slot."""
        self.modes = [modes[0]] * 4 + modes[1:]

    @rule(number=tabs, pick=st.integers(0, 5), late=st.booleans(), plan=plans, mishap=mishaps)
    def play(self, number, pick, late, plan, mishap):
        """A tab that has not heard of the other's runs still ends its own in the same journal."""
        device, mode = self.device_of(number), self.modes[pick]
        day = device.today - timedelta(late and device.today == TODAY) if "daily" in mode else None
        address = Copy.new(mode, day, device.today).address
        if address in self.unheard[number]:
            self.hear(number)
        for other in self.unheard:
            if other != number and self.device_of(other) is device:
                self.unheard[other] |= {address, f"{mode}/{device.today}"}

        tab, states = self.tabs[number], [device.ledger]
        player = Player(tab, device, mode, day, states)
        room, outlives = mishap if isinstance(mishap, tuple) else (math.inf, True)

        def strike():
            del states[:-1]
            tab.quota = size_of(device.storage) + room
            tab.writes_left = mishap if isinstance(mishap, int) else math.inf

        try:
            for deed in plan[:-1]:
                player.do(deed)
            player.do(plan[-1], strike)
            tab.go("")
        except KilledError:
            outlives = False
        if outlives:
            tab.quota = tab.writes_left = math.inf
            tab.set(volume=tab.sent % 50 + 1)  # any write tries the refused ones again
            self.check(number, states[-1:])
        else:
            self.reload(number)
            self.check(number, states[::-1])

    @rule(here=tabs, there=tabs, plans=st.tuples(plans, plans), takes=st.booleans())
    def play_one_run_in_two_places(self, here, there, plans, takes):
        self.play(here, 0, False, ["place"], None)
        self.carry(there, here, 0, True, None)
        for number, plan in zip((here, there), plans, strict=True):
            self.play(number, 0, False, plan, None)
        self.carry(here, there, 0, takes, None)

    def check(self, number, ledgers):
        """The device must be in one of these states. The first that fits is taken to be it."""
        device = self.device_of(number)
        waiting, listed, pages = read_pages(tuple(device.storage.items()), device.today)
        fitting = [it for it in ledgers if agrees(it, waiting, pages, device.today)]
        assert fitting, (waiting, pages, ledgers[0])
        assert listed == {address for address, (_, pieces, _) in waiting.items() if pieces}
        device.ledger = fitting[0]

    @rule(number=tabs)
    def export(self, number):
        self.hear_all()
        self.files.append((exported(self.tabs[number]), self.device_of(number).ledger))
        self.tabs[number].go("")
        self.hear_all()

    @rule(source=tabs, here=tabs, age=st.integers(0, 2), with_runs=st.booleans())
    def restore_a_backup(self, source, here, age, with_runs):
        """A new or an old copy of a device's storage, with its id, replaces any device's."""
        if not age or not self.backups:
            self.back_up(source, with_runs)
        storage, ledger = self.backups[-min(age + 1, len(self.backups))]
        device = self.device_of(here)
        device.storage, device.ledger = dict(storage), ledger
        for number in self.tabs:
            if self.device_of(number) is device:
                self.reload(number)
        self.check(here, [ledger])

    def back_up(self, number, with_runs):
        """Only an export marks a waiting run as one that may end twice, so it is never folded.

        The lists here are so short that an unmarked ending would be folded at once.
        """
        if with_runs:
            self.export(number)
        device = self.device_of(number)
        items = device.storage.items()
        storage = {name: text for name, text in items if with_runs or not name.startswith("run/")}
        self.backups.append((storage, device.ledger if with_runs else Ledger(device.ledger.ended)))

    @rule(here=tabs, there=tabs, plans=st.tuples(plans, plans), with_runs=st.booleans())
    def play_on_a_device_and_its_copy(self, here, there, plans, with_runs):
        self.play(here, 0, False, ["throw away", "throw away"], None)
        self.restore_a_backup(here, there, 0, with_runs)
        for number, plan in zip((here, there), plans, strict=True):
            self.play(number, 0, False, [*plan, "throw away"], None)
        self.carry(there, here, 0, False, None)

    def hear_all(self):
        for number in self.tabs:
            self.hear(number)

    @rule(number=tabs, source=tabs, age=st.integers(0, 3), takes=st.booleans(), mishap=mishaps)
    def carry(self, number, source, age, takes, mishap):
        """Import a new export, or an older one of any device."""
        if not age or not self.files:
            self.export(source)
        text, theirs = self.files[-min(age + 1, len(self.files))]
        device = self.device_of(number)
        self.hear_all()
        tab, before = self.tabs[number], dict(device.storage)
        ledger, asked = device.ledger.merged(theirs)
        declined = {}

        def address_in(question):
            [address] = [it for it in asked if f"of {title_of(it)}. Which" in question]
            return address

        def keeps_ours(question):
            declined[address_in(question)] = asked[address_in(question)]
            return False

        if isinstance(mishap, tuple):
            tab.quota = size_of(device.storage) + mishap[0]
        elif mishap is not None:
            tab.writes_left = mishap
        if mishap is not None:
            with suppress(KilledError):
                take_file(tab, text, keeps_ours)
                if tab.notices[-1].startswith("Nothing was imported"):
                    assert device.storage == before
        # Whatever came of that, doing it again must give the whole merge.
        self.reload(number)

        def answer(question):
            nonlocal ledger
            other = asked.pop(address_in(question))
            if takes:
                ledger = ledger.ending(ledger.at(other.address)).keeping(other)
            else:
                ledger = ledger.recording(other)
            return takes

        take_file(self.tabs[number], text, answer)
        # It asks again about all but the runs that the first import got into the records.
        assert asked.items() <= declined.items()
        for other in asked.values():
            ledger = ledger.recording(other)
        assert self.tabs[number].notices[-1].startswith("The file was imported.")
        self.check(number, [ledger])
        self.hear_all()


class Player:
    """Plays in one slot of a tab, and notes each state that the device should pass through."""

    def __init__(self, tab, device, mode, day, states):
        self.tab, self.states, self.day = tab, states, day
        self.new = lambda: Copy.new(mode, day, device.today)
        self.address = self.new().address

    @property
    def copy(self):
        return self.states[-1].at(self.address)

    def note(self, copy, ends=False):
        self.states.append((Ledger.ending if ends else Ledger.keeping)(self.states[-1], copy))

    def do(self, deed, before_it=lambda: None):
        tab = self.tab
        tab.go("")
        if not self.copy:
            self.note(self.new())
        start(tab, self.address)
        if deed == "throw away" and not self.copy.steps:
            self.step(self.place)
        ends_by_hand = deed == "finish" and tab.run.mode.undo
        if not ends_by_hand:
            before_it()
        if tab.state["screen"] == "stuck":
            tab.wait(500)
        elif deed in ("place", "finish") or not self.copy.steps:
            self.step(self.place)
        while deed == "finish" and not tab.run.over:
            self.step(self.place)
        run = tab.run
        if deed == "undo" and run.mode.undo and run.pieces:
            self.step(lambda: tab.click("undo"))
        elif run.over and self.copy:
            tab.wait(500)
            if ends_by_hand:
                before_it()
            self.note(self.copy._replace(time=run.time), ends=True)
            tab.click("end")
        elif run.over:
            pass
        elif deed == "hint" and run.mode.hints and not self.copy.helped and not self.day:
            # A hint in a Daily reaches other tries too, which test_daily_help.py follows.
            self.note(self.copy.stepped(helped=True, stands=run.score))
            tab.click("hint")
            tab.click("yes")
        elif deed == "throw away":
            # A Daily from its own day is followed by today's, and the clock may have moved.
            self.note(self.copy._replace(time=run.time), ends=True)
            follows = self.states[-2].at(self.address).begun == self.day
            self.note(self.new()._replace(day=self.new().begun) if follows else self.new())
            throw_away(tab)

    def place(self):
        """All in one frame, since the ledger does not know of a piece that is only in hand."""
        self.tab.type_in_one_frame(MOVE[self.tab.run.start.game])

    def step(self, act):
        """The run has changed in memory by the time that a write can kill the tab."""
        run, before = self.tab.run, self.tab.run.pieces
        try:
            act()
        finally:
            if run.pieces != before:
                figures = {
                    it: getattr(run, it) for it in ("score", "lines", "pieces", "time", "over")
                }
                self.note(self.copy.stepped(**figures), ends=run.over and not run.mode.undo)


@lru_cache(maxsize=16)
def read_pages(stored_items, today):
    """Return what a new tab shows: the waiting runs, which are listed, and each mode's records.

    The games' pages leave out a run with no piece placed, so each save is opened by its address.
    """
    tab = Tab(storage=dict(stored_items), today=today)
    waiting, listed, pages = {}, set(waiting_in(tab, today=today)), {}
    for mode in MODES:
        tab.go(f"records/{mode}")
        pages[mode] = tab.state
    for name, _ in stored_items:
        if name.startswith("run/") and "#" not in name:
            address = name.removeprefix("run/")
            tab.go(address)
            if (state := tab.state)["screen"] != "start":
                waiting[address] = state["score"], state["pieces"], state["standing"]
    assert not tab.notices
    return waiting, listed, pages


def take_file(tab, text, takes_theirs):
    tab.thinks = True
    pick_file(tab, text)
    while question := tab.page.get("question"):
        tab.click("yes" if question.startswith("You have two") and takes_theirs(question) else "no")
    tab.thinks = False


def title_of(address):
    slot = slot_at(address)
    return titles.full_title(slot)


def agrees(ledger, waiting, pages, today):
    def said(copy):
        return copy.score, copy.pieces, "helped" if copy.helped else "ranked"

    return waiting == {it.address: said(it) for it in ledger.waiting} and all(
        tuple(page["totals"].values()) in ledger.totals(mode)
        and page["best"] == ledger.best(mode)
        and page.get("streak", 0) == ledger.streak(mode, today)
        for mode, page in pages.items()
    )


def test_records_equal_a_plain_list_of_what_was_played(short_lists):
    limits = settings(
        max_examples=int(os.environ.get("DEVICE_HISTORIES", 40)),
        stateful_step_count=15,
        phases=[Phase.generate],  # shrinking a failure would outlast the whole suite
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(ThreeDevices, settings=limits)
