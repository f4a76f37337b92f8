"""What axe-core and a screen reader make of the screen that shows."""

from functools import cached_property

from tools.paths import WEB

AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def violations(page):
    """In both themes. Only the rules about colour can judge the second differently."""
    if is_first := not page.evaluate("() => Boolean(window.axe)"):
        page.evaluate(AXE)
    found = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        found += page.evaluate(
            """async ([theme, isFirst]) => {
                await new Promise(requestAnimationFrame); // the page hears of the theme
                const runOnly = theme === "dark" && ["color-contrast", "link-in-text-block"];
                const options = { resultTypes: ["violations"], ...(runOnly && { runOnly }) };
                // Axe walks hidden screens too, which is slow. Once is enough, for their ids.
                const hidden = isFirst ? [] : [...document.querySelectorAll("#app > [hidden]")];
                const places = hidden.map((screen) => [screen, new Comment()]);
                for (const [screen, place] of places) screen.replaceWith(place);
                const { violations } = await axe.run(options);
                for (const [screen, place] of places) place.replaceWith(screen);
                return violations.flatMap(({ id, nodes }) => nodes.map((node) =>
                    [theme, blockyard.state().screen, id, node.html].join(" ")));
            }""",
            [theme, is_first],
        )
    return found


class Listener:
    """Stands in for a screen reader. It reads the accessibility tree anew after each `look`."""

    def __init__(self, page):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        self._spoken = None
        self.look()

    def look(self):
        vars(self).pop("_nodes", None)

    @cached_property
    def _nodes(self):
        nodes = self._devtools.send("Accessibility.getFullAXTree")["nodes"]
        return {node["nodeId"]: node for node in nodes}

    def next_announcement(self):
        """Waits for a new node in the assertive live region, as only a change is spoken."""
        self._spoken = self._page.wait_for_function(
            """(spoken) => {
                const words = document.querySelector("[aria-live=assertive] > *");
                return words !== spoken && words;
            }""",
            arg=self._spoken,
        )
        self.look()
        # The whole tree is slow to fetch, so this asks only for the region's text.
        script = {"expression": "document.querySelector('[aria-live=assertive]')"}
        region = self._devtools.send("Runtime.evaluate", script)["result"]["objectId"]
        query = {"objectId": region, "role": "StaticText"}
        nodes = self._devtools.send("Accessibility.queryAXTree", query)["nodes"]
        return " ".join(_name(it) for it in nodes if not it["ignored"])

    def live_text(self, politeness):
        return self._text(it for it in self._nodes.values() if _property(it, "live") == politeness)

    def reading(self):
        return self._text(it for it in self._nodes.values() if "parentId" not in it)

    def controls(self):
        """Their names. Every one must have one."""
        roles = ("button", "link", "combobox")
        names = {_name(it) for it in self._nodes.values() if _role(it) in roles}
        assert "" not in names
        return names

    def focus(self):
        return [_name(it) for it in self._nodes.values() if _property(it, "focused")][-1]

    def _text(self, nodes):
        parts = (
            _name(node)
            if _role(node) == "StaticText"
            else self._text(self._nodes[child] for child in node.get("childIds", ()))
            for node in nodes
        )
        return " ".join(filter(None, parts))


def _role(node):
    return None if node["ignored"] else node["role"]["value"]


def _name(node):
    return node["name"]["value"]


def _property(node, name):
    values = {it["name"]: it["value"].get("value") for it in node.get("properties", ())}
    return values.get(name)
