"""The Versus bots as players know them. ui/faces.py draws them, and coach/versus/ plays them."""

from game.kit.core.messages import lazy_gettext
from game.kit.core.start import Character

# Level 1 comes first. Each pace repeats that of coach/versus/levels.py, which the menus do not
# load. Each attack is what the benchmark `characters` measures.
# Translators: Pip, Mop, Brick, Loop, Zap, Dash, Fang, Rex and Mix are the names of bots.
# fmt: off
LADDER = (
    Character(lazy_gettext("Pip"), lazy_gettext("This bot is a beginner."), 0.5, 2),
    Character(lazy_gettext("Mop"), lazy_gettext("This bot is tidy, but slow."), 0.7, 12),
    Character(lazy_gettext("Brick"), lazy_gettext("This bot clears four rows at once."), 0.9, 29),
    Character(lazy_gettext("Loop"), lazy_gettext("This bot knows T-spins."), 1.1, 51),
    Character(lazy_gettext("Zap"), lazy_gettext("This bot makes back-to-back attacks."), 1.4, 70),
    Character(lazy_gettext("Dash"),
        lazy_gettext("This bot is fast, and makes no mistakes."), 1.8, 100),
    Character(lazy_gettext("Fang"), lazy_gettext("This bot plays like an expert."), 2.3, 128),
    Character(lazy_gettext("Rex"), lazy_gettext("This is the strongest bot."), 3.0, 174),
)
# fmt: on
CUSTOM = Character(
    lazy_gettext("Mix"), lazy_gettext("Choose its speed and skill. These games set no records.")
)
