"""When storage is full, replays give way to runs and records, the least valuable first."""

from tests.support.devices import (
    exported,
    finish,
    has_replay,
    import_into,
    records_of,
    runs_in,
    start,
)
from tests.support.lifetime import storage_after
from tests.support.moves import place_some
from tests.support.tab import Tab, size_of

MARATHON = "drop/marathon"
GAVE_WAY = "some replays could not be kept"


def replays_in(tab):
    return {name for name in tab.storage if name.startswith("replay/")}


def after_runs(count, mode=MARATHON, entropy=1):
    tab = Tab(mode, entropy=entropy)
    for _ in range(count):
        start(tab)
        finish(tab)
    return tab


def test_a_run_and_its_record_take_the_room_of_the_oldest_replays():
    tab = Tab(storage=dict(storage_after(300)))
    before, runs = replays_in(tab), runs_in(tab, MARATHON)
    tab.quota = size_of(tab.storage)
    start(tab, MARATHON)
    place_some(tab, 3)
    assert tab.reloaded().state["pieces"] == 3
    finish(tab)
    page = records_of(tab, MARATHON).page
    assert runs_in(tab, MARATHON) == runs + 1
    assert all(has_replay(tab, row) for row in [*page["best_runs"], page["recent_runs"][0]])
    assert 0 < len(before - replays_in(tab)) < 6
    assert [GAVE_WAY in notice for notice in tab.notices] == [True]


def test_even_the_replay_of_a_best_gives_way_to_a_record():
    tab = after_runs(5)
    tab.quota = size_of(tab.storage) + 300
    start(tab, "doku/classic")
    place_some(tab, 1)
    assert tab.reloaded().state["pieces"] == 1
    assert len(replays_in(tab)) < 5


def test_an_import_brings_every_record_and_the_replays_that_fit():
    source, tab = after_runs(12), Tab(entropy=5)
    text = exported(source)
    replays = size_of({name: source.storage[name] for name in replays_in(source)})
    tab.quota = size_of(source.storage) - replays // 3
    import_into(tab, text)
    assert records_of(tab, MARATHON).state == records_of(source, MARATHON).state
    assert all(has_replay(tab, row) for row in records_of(tab, MARATHON).page["best_runs"])
    assert replays_in(tab) < replays_in(source)
    assert [GAVE_WAY in notice for notice in tab.notices].count(True) == 1


def test_an_import_takes_the_room_of_old_replays():
    tab = Tab(storage=dict(storage_after(300)))
    runs, tab.quota = runs_in(tab, MARATHON), size_of(tab.storage)
    import_into(tab, exported(after_runs(8)))
    assert runs_in(tab, MARATHON) == runs + 8


def test_an_import_that_could_never_fit_costs_no_replay():
    tab, text = after_runs(1), exported(after_runs(12, entropy=5))
    before, tab.quota = dict(tab.storage), size_of(tab.storage)
    assert import_into(tab, text).startswith("Nothing was imported.")
    assert tab.storage == before


def test_with_storage_switched_off_replays_stay_in_memory_for_an_export():
    tab = Tab(MARATHON)
    tab.storage_is_full = True
    start(tab)
    finish(tab)
    other = Tab()
    import_into(other, exported(tab))
    assert len(replays_in(other)) == 1
