"""What a drill tells its player: the goal, a tip, and how the attempt went."""

from collections.abc import Sequence

from wylemuir_sim.game.drills import SKILLS, Drill
from wylemuir_sim.game.goals import Check
from wylemuir_sim.players.aim_judging import Luck
from wylemuir_sim.players.progress import MOST_STARS
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.practice.coach_panel import feedback_lines
from wylemuir_sim.ui.practice.drill_referee import DrillReferee, DrillVerdict
from wylemuir_sim.ui.practice.sheets import BANNER_WIDTH, over_the_table, verdict_sheet
from wylemuir_sim.ui.widgets import (
    Column,
    Divider,
    Heading,
    Icon,
    Key,
    Note,
    Parchment,
    ProgressBar,
    Row,
    Text,
    Widget,
)
from wylemuir_sim.ui.widgets.signs import tick_or_cross

STAR_RULE = "One star for a good aim, two for two in a row, three for three. Luck is left out."


def stars(count: int, size: float = 18) -> Widget:
    icons = (
        Icon("star", size, "accent") if place < count else Icon("star_empty", size, "muted")
        for place in range(MOST_STARS)
    )
    return Row(*icons, gap=1, tip=f"{count} of {MOST_STARS} stars. {STAR_RULE}")


def _check(check: Check, is_over: bool) -> Widget:
    is_pending = check.holds == (check.kind == "avoid") and not is_over
    mark = Icon("target", 16, "muted") if is_pending else tick_or_cross(check.holds)
    return Row(mark, Text(check.words, 15, face=Face.BOLD, grow=1), gap=6)


def goal_card(referee: DrillReferee, course: Sequence[Drill], set_note: str) -> Widget:
    drill, progress = referee.drill, referee.coach.trainee.progress
    if drill.is_lesson:
        of = max(len(course), drill.level)
        kicker = Row(
            Note(f"Lesson {drill.level} of {of}", 13), ProgressBar(drill.level / of, grow=1), gap=10
        )
    else:
        group = Note(f"{SKILLS[drill.skill]}, level {drill.level}", 13, lines=1, grow=1)
        kicker = Row(group, stars(progress.stars(drill.id)) if drill.id else None)
    turns, streak = drill.goal.turns, progress.streak(drill.id)
    has_limit = turns > 1 and not drill.goal.win
    brief = referee.coach.wants.is_on and not drill.is_lesson  # The coach needs the room.
    words = "" if brief else drill.description
    return Parchment(
        kicker,
        Heading(drill.title, 21, lines=4),
        Text(words, 16 if drill.is_lesson else 14.5) if words else None,
        Divider(),
        *(_check(check, referee.verdict is not None) for check in referee.attempt.checks),
        Note(f"Turn {referee.turn} of {turns}.", 13) if has_limit else None,
        Note(f"{streak} in a row so far.", 13) if streak and not brief else None,
        Note(set_note, 13) if set_note else None,
        gap=4,
        pad=(12, 10),
    )


def last_attempt(referee: DrillReferee) -> Widget | None:
    """It stays in view during the next attempt, with the drill's hint after a failure."""
    said, hint = referee.feedback, referee.drill.hint if referee.failures else ""
    lines = [
        feedback_lines(said) if said and not referee.verdict else None,
        Row(Icon("lightbulb", 16, "accent"), Text(hint, 13.5, grow=1), align="start", gap=6)
        if hint
        else None,
    ]
    return Column(*lines, gap=6, pad=(6, 2)) if any(lines) else None


def tip(referee: DrillReferee) -> Widget | None:
    decision, tips = referee.screen.table.decision, referee.drill.tips
    if decision is None:
        return None
    shot = decision.offer.name if decision.offer else "start"
    words = tips.get(f"{shot} {referee.turn}") or tips.get(shot)
    if not words:
        return None
    line = Row(Icon("lightbulb", 26, "accent"), Text(words, 17, grow=1), gap=12)
    sheet = Parchment(line, pad=(16, 10), width=BANNER_WIDTH)
    return over_the_table(referee.screen.table.scene, sheet, top_is_free=False)


def headline(referee: DrillReferee, verdict: DrillVerdict) -> str:
    if verdict.shown:
        return "That is one way to do it." if verdict.met else "The solution no longer works."
    if not verdict.is_earned:
        return {Luck.RESCUED: "Lucky!", Luck.UNTOLD: "That was the hand."}.get(
            verdict.luck, "Not this time."
        )
    if verdict.luck is Luck.SPOILED and not verdict.new_star:
        return "Well aimed!"
    return "A new star!" if verdict.new_star and not referee.drill.is_lesson else "Well done!"


def _remarks(referee: DrillReferee, verdict: DrillVerdict) -> list[Widget | None]:
    drill, said = referee.drill, referee.feedback
    if verdict.shown:
        return [Text(drill.hint or "Now it is your turn.", 15)]
    if verdict.met and verdict.is_earned and drill.moral:
        return [Text(drill.moral, 16)]
    if said is None:
        return [Note("The other team won." if drill.goal.win else "Measuring the shot…", 15)]
    return [Text(said.happened, 15), Text(said.advice, 15, face=Face.BOLD) if said.advice else None]


def _standing(referee: DrillReferee, verdict: DrillVerdict) -> list[Widget]:
    drill, progress = referee.drill, referee.coach.trainee.progress
    if drill.is_lesson or not drill.id or not verdict.is_earned:
        return []
    count = progress.stars(drill.id)
    wanted = count + 1 - progress.streak(drill.id)
    words = f"{wanted} more in a row for the next star" if count < MOST_STARS else "Every star won"
    return [stars(count, 22), Note("Coached: one star at most" if verdict.helped else words, 13)]


def verdict(referee: DrillReferee, result: DrillVerdict, ways_on: Sequence[Key]) -> Widget:
    beside, remarks = _standing(referee, result), _remarks(referee, result)
    scene, is_good = referee.screen.table.scene, bool(result.luck.counts(result.met))
    return verdict_sheet(scene, headline(referee, result), beside, remarks, ways_on, is_good)
