"""Stand-ins for the devices that a test machine lacks, a script each. The rest stays real."""

from pathlib import Path

from tests.browser.support.player import seeded


def with_devices(*names):
    """For `open_page(prepare=...)`. The page is seeded too."""

    def prepare(page):
        seeded(page)
        for name in names:
            page.add_init_script(path=Path(__file__).with_name(f"{name}.js"))

    return prepare
