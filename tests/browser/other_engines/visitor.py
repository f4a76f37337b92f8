"""The smoke run's visitor, with a mouse and keyboard, in a browser that Selenium drives."""

from selenium.webdriver import ActionChains, Keys

NAMED_KEYS = {
    "ArrowDown": Keys.ARROW_DOWN,
    "ArrowLeft": Keys.ARROW_LEFT,
    "ArrowRight": Keys.ARROW_RIGHT,
    "ArrowUp": Keys.ARROW_UP,
    "End": Keys.END,
    "Enter": Keys.RETURN,
    "Space": Keys.SPACE,
}


class SeleniumVisitor:
    def __init__(self, driver, site_url):
        self.driver = driver
        self._site_url = site_url

    def open(self, route):
        self.driver.get("about:blank")
        self.driver.get(self._site_url + route)

    def reload(self):
        """Firefox's driver would make it a hard reload, which passes the service worker by."""
        self.open(self.driver.current_url.removeprefix(self._site_url))

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def press(self, codes):
        # "KeyX" and "Digit1" end in the character that they type.
        keys = [NAMED_KEYS.get(code) or code[-1].lower() for code in codes.split()]
        ActionChains(self.driver).send_keys(*keys).perform()

    def point(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
