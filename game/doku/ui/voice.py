"""How BlockDoku's news sounds, feels and is spoken."""

from game.doku.rules.board import LINES_BY_KIND
from game.doku.rules.pieces import DRAWINGS
from game.doku.rules.run import DokuRun, Placement
from game.doku.ui import speech
from game.kit.ui.feedback import Feedback


def react(run: DokuRun, news: object, feedback: Feedback) -> None:
    held = run.held
    if isinstance(news, Placement):
        feedback.sound("settle")
        if news.lines:
            feedback.sound("big clear" if len(news.lines) > 1 else "clear", rise=news.streak - 1)
        feedback.buzz(8 + 16 * len(news.lines))
        feedback.say(speech.placement(run, news))
    elif news == "choose" and held:
        feedback.sound("lift")
        feedback.say(f"Holding the {DRAWINGS[held.kind].name}. {speech.hovering(run, held)}")
    elif news in ("move", "turn") and held:
        feedback.sound("move" if news == "move" else "turn")
        feedback.say(speech.hovering(run, held))
    elif news == "refuse":
        feedback.sound("refuse")
        feedback.buzz(40)
        feedback.say(speech.refusal(run))
    elif news in ("status", "resume", "put back"):
        feedback.say(speech.status(run))
    elif isinstance(news, str) and news in LINES_BY_KIND:
        feedback.say(speech.reading(run.board, news))
