"""What the browser or the system may do to the picture: lose it, recolour it or darken it."""

from datetime import datetime

from tests.browser.support.player import go, press, seeded, wait_for_screen

SMALL = {"viewport": {"width": 390, "height": 664}, "reduced_motion": "reduce"}

# The tests' browser has no graphics process to restart, so this does what a restart does.
NOTE_THE_SPRITES = """{
  window.sprites = [];
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    sprites.push(transferToImageBitmap.call(this));
    return sprites.at(-1);
  };
}"""
RESTART_THE_GRAPHICS = """() => {
  for (const sprite of sprites) sprite.close();
  for (const canvas of document.querySelectorAll("canvas")) {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  }
}"""
PAINTED_CANVASES = """[...document.querySelectorAll("canvas")].filter((canvas) => {
  // Chromium warns about reading one canvas many times, so this reads a copy.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}).length"""

# For each chosen control that shows: its words, and whether it looks like none of its rivals.
CHOSEN_CONTROLS = """() => {
  const chosen = "[aria-current], [aria-pressed=true], .choices :checked + span";
  const look = (control) => {
    const { backgroundColor, borderTopWidth } = getComputedStyle(control);
    // A background that is forced keeps its own transparency, which does not show.
    return `${backgroundColor.match(/\\d+/g).slice(0, 3)} ${borderTopWidth}`;
  };
  const showing = [...document.querySelectorAll(chosen)].filter((one) => one.checkVisibility());
  return showing.map((control) => {
    const group = control.closest(".chips, .switch, .choices, .boards, .ladder, .calendar");
    const rivals = [...group.querySelectorAll(`${control.tagName}:not(${chosen})`)];
    return [control.textContent.trim(), rivals.every((rival) => look(rival) !== look(control))];
  });
}"""


def test_the_board_is_painted_again_after_the_graphics_process_restarts(open_page):
    def prepare(page):
        seeded(page)
        page.add_init_script(NOTE_THE_SPRITES)

    page = open_page("#drop/practice", prepare=prepare, **SMALL)
    press(page, "Enter")
    wait_for_screen(page, "playing")
    painted = page.evaluate(f"() => {PAINTED_CANVASES}")
    assert painted > 2 and page.evaluate("sprites.length") > 0
    page.evaluate(RESTART_THE_GRAPHICS)
    page.wait_for_function(f"painted => {PAINTED_CANVASES} === painted", arg=painted)


def test_choices_show_under_forced_colours_and_the_light_theme_is_not_darkened(open_page):
    page = open_page(forced_colors="active", color_scheme="dark", **SMALL)
    page.clock.set_fixed_time(datetime(2026, 12, 25, 12))
    for address, some_chosen in {
        "drop/versus": {"Pip Level 1"},
        "doku/classic": {"Standard controls"},
        "records/drop/versus": {"Pip Level 1"},
        "records/doku/daily": {"25"},
        "puzzles/doku/basics": {"1"},
        "settings": {"Automatic"},
    }.items():
        go(page, address)
        chosen = page.evaluate(CHOSEN_CONTROLS)
        assert some_chosen <= {words for words, _ in chosen}
        assert [words for words, stands_out in chosen if not stands_out] == [], address

    page.emulate_media(forced_colors="none")
    page.get_by_role("radio", name="Light").check()
    page.wait_for_selector("html:not([data-dark])")
    corner = {"x": 0, "y": 0, "width": 8, "height": 8}
    light = page.screenshot(clip=corner)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=corner) == light
