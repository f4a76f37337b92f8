"""What axe-core makes of the screen that shows, in both themes."""

from tools.paths import WEB

AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def violations(page):
    if not page.evaluate("() => Boolean(window.axe)"):
        page.evaluate(AXE)
    found = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        found += page.evaluate(
            """async (theme) => {
                await new Promise(requestAnimationFrame); // the page hears of the theme
                const { violations } = await axe.run({ resultTypes: ["violations"] });
                return violations.flatMap(({ id, nodes }) => nodes.map((node) =>
                    [theme, blockyard.state().screen, id, node.html].join(" ")));
            }""",
            theme,
        )
    return found
