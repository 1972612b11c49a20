"""One move's animation, as a pure function of time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from wylemuir_sim.players.close_calls import CloseCall
from wylemuir_sim.rules.model.events import Burst, Event, Motion
from wylemuir_sim.rules.model.pieces import Piece
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.art import theme
from wylemuir_sim.ui.art.theme import Colour
from wylemuir_sim.ui.sound.cues import Cue, Sound
from wylemuir_sim.ui.table import badges
from wylemuir_sim.ui.table.announcements import Herald, Remark
from wylemuir_sim.ui.table.effects import Blast, Celebration, Floater, Flourish, Puff, Spark
from wylemuir_sim.ui.table.frame import Figure, Frame
from wylemuir_sim.ui.table.tracks import Slide, is_displaced, tidy
from wylemuir_sim.ui.table.trails import trails

# Seconds, at a playback speed of 1.
_SPARK = 0.2
_FLASH = 0.3
_FLOAT = 0.95
_PUFF = 0.4
_BLAST = 0.75
_BLAST_LANDS = 0.3
_LOOK = 0.22  # A pause on a fallen rider or a beaten piece, before the table is tidied.
_TIDY = 0.36
_CELEBRATION = 1.8
_HERALD = 1.7
_REMARK, _EXCUSE = 2.2, 1.2
_LEAD_IN, _FOLLOW_THROUGH = 0.05, 0.12  # Of slow motion, round the instant that earns it.
_MOST_ROWS = 3
_LOUDEST_IMPULSE = 9000.0  # g·mm/s: about a square hit between medium discs at 3 m/s.


class _Notice(NamedTuple):
    """What floats up from an event's piece. `{}` in the words stands for the amount."""

    words: str
    icon: str
    colour: Colour
    sound: Sound | None = None
    when: Literal["impact", "fall", "rest", "landing"] = "rest"


_NOTICES = {
    "damaged": _Notice("−{}", "health", badges.HEALTH, Sound.DAMAGE, when="impact"),
    "blocked": _Notice("Blocked", "shield", badges.ARMOUR, when="impact"),
    "healed": _Notice("{:+}", "health", theme.GOOD, Sound.CLAW),
    "claws": _Notice("{:+}", "claw", badges.CLAW, Sound.CLAW),
    "charge": _Notice("{:+}", "charge", badges.CHARGE),
    "defeated": _Notice("Defeated", "skull", theme.CREAM, Sound.DEFEAT),
    "mounted": _Notice("Mounted", "", theme.BRASS_LIGHT, when="landing"),
    "unseated": _Notice("Unseated!", "", (255, 170, 90), when="fall"),
    "held": _Notice("Holds on", "", theme.CREAM),
    "reseated": _Notice("Back on", "", theme.CREAM, when="landing"),
    "captured": _Notice("Captured", "captured", badges.STATUS),
    "freed": _Notice("Freed", "", theme.GOOD),
    "stunned": _Notice("Stunned", "stunned", badges.STATUS),
    "frozen": _Notice("Frozen", "frozen", badges.CHARGE),
    "devoured": _Notice("Swallowed", "devoured", badges.STATUS, Sound.DEFEAT),
    "teleported": _Notice("Teleported", "teleported", badges.STATUS),
    "poisoned": _Notice("Poisoned", "poison", theme.GOOD),
    "corroded": _Notice("Item lost", "corrosion", badges.STATUS),
    "transformed": _Notice("Fire wall", "transform", (255, 170, 90)),
    "gold": _Notice("{:+}", "gold", badges.CLAW, Sound.CLAW),
    "armour": _Notice("{:+}", "armour", badges.ARMOUR),
    "wounded": _Notice("Wounded", "warning", badges.STATUS, Sound.DAMAGE),
    "crystal": _Notice("{:+}", "crystal", badges.CHARGE, Sound.CLAW),
    "parasite": _Notice("{:+}", "poison", badges.STATUS, Sound.CLAW),
    "shard": _Notice("A shard!", "shard", badges.CLAW, Sound.MOUNT),
    "unpaid": _Notice("Cannot pay", "shard", theme.CREAM),
    "revealed": _Notice("Turned up", "eye", theme.CREAM, Sound.KNOCK),
    "sprung": _Notice("Sprung!", "card", badges.CLAW, Sound.BURST),
    "fizzled": _Notice("No effect", "card", theme.CREAM),
    "repulsed": _Notice("Beaten", "swords", badges.HEALTH, Sound.DEFEAT),
    "through": _Notice("Through!", "swords", theme.GOOD),
    "landed": _Notice("Hit!", "swords", badges.CLAW, Sound.CLAW),
    "duel_won": _Notice("Wins", "trophy", badges.CLAW),
    # These happen to a whole side, so there is only a sound.
    "points": _Notice("", "", badges.CLAW, Sound.CLAW),
    "glory": _Notice("", "", badges.CLAW, Sound.CLAW),
    "defence": _Notice("", "", badges.HEALTH, Sound.DAMAGE),
    "battle": _Notice("Attacks!", "warning", badges.HEALTH, Sound.BURST),
}


def _figures(scene: Scene) -> dict[str, Figure]:
    return {figure.piece.id: figure for figure in Frame.of(scene).figures}


class Playback:
    """Shots and templates play first, and then the pieces go to their places in `after`.

    Times are seconds from the start, and a lone shot starts at 0. From `settled` on the table is
    as in `after`, and only flourishes remain until `duration`. Either may be 0.
    `highlights` are the stretches that deserve slow motion, in order.
    """

    def __init__(
        self,
        before: Scene,
        events: Iterable[Event],
        after: Scene,
        reduced_motion: bool = False,
        close_calls: Sequence[CloseCall] = (),
        has_trails: bool = False,
    ) -> None:
        self.before, self.after = before, after
        self._calm, self._has_trails = reduced_motion, has_trails
        self._slides: list[tuple[float, Slide]] = []
        self._effects: list[tuple[float, float, Flourish]] = []
        self._flashes: list[tuple[float, str]] = []
        self._cues: list[Cue] = []
        self._impacts: dict[str, float] = {}
        self._falls: dict[str, float] = {}
        self._opening = _figures(before) if before.mat == after.mat else {}
        self._rested, self._final = self._opening, _figures(after)
        self._tidy_start = self._action_end = 0.0

        public = [event for event in events if event.audience is None]
        for event in public:
            if event.motion is not None:
                self._add_flick(event.motion)
            if event.burst is not None:
                self._add_burst(event.burst)
        self.settled = self._add_tidying()
        # A remark says more than "Holds on", and "Blocked" would belie "Unseated!".
        outdone: set[tuple[str, str | None]] = {("held", call.piece) for call in close_calls}
        outdone |= {("blocked", event.piece) for event in public if event.kind == "unseated"}
        self._add_notices([event for event in public if (event.kind, event.piece) not in outdone])
        self._add_remarks(close_calls, public)
        self.highlights = [] if reduced_motion else self._highlights(public)
        if herald := Herald.between(before, after):
            self._add(self.settled, _HERALD * (1.5 if herald.below else 1), herald)
        if after.winner is not None and before.winner is None:
            self._add(self.settled, _CELEBRATION, Celebration(after.winner))
            self._cues.append(Cue(self.settled, Sound.VICTORY))
        ends = (start + length for start, length, _ in self._effects)
        self.duration = max([self.settled, *ends])

    def frame(self, time: float) -> Frame:
        """What to paint at any time, in any order."""
        if time >= self.duration:
            return Frame.of(self.after)
        time = max(time, 0.0)
        figures = self._figures(time)
        for start, name in self._flashes:
            if start <= time < start + _FLASH and name in figures:
                figures[name] = figures[name]._replace(flash=1 - (time - start) / _FLASH)
        effects = tuple(
            replace(effect, age=(time - start) / length, calm=self._calm)
            for start, length, effect in self._effects
            if start <= time < start + length
        )
        scene = self.before if time < self._tidy_start else self.after
        return Frame(scene, tuple(figures.values()), effects)

    def sounds(self, start: float, end: float) -> list[Cue]:
        """The cues from `start` up to `end`: each once over a whole playing, none backwards."""
        if start >= end:
            return []
        is_last = start < self.duration <= end
        return sorted(
            cue for cue in self._cues if start <= cue.time and (cue.time < end or is_last)
        )

    def _figures(self, time: float) -> dict[str, Figure]:
        if time >= self.settled:
            return dict(self._final)
        if time >= self._tidy_start:
            return tidy(self._rested, self._final, (time - self._tidy_start) / _TIDY, self._calm)
        for start, slide in reversed(self._slides):
            if time >= start:
                return slide.figures(time - start)
        return dict(self._opening)

    def _add(self, start: float, length: float, effect: Flourish) -> None:
        if not (self._calm and isinstance(effect, Spark | Puff)):
            self._effects.append((start, length, effect))

    def _add_puff(self, time: float, figure: Figure, colour: Colour = theme.PARCHMENT) -> None:
        self._add(time, _PUFF, Puff(figure.at, self.after.radius(figure.piece), colour))

    def _add_flick(self, motion: Motion) -> None:
        start, slide = self._action_end, Slide(self.before, self._rested, motion, self._calm)
        self._slides.append((start, slide))
        for trail in trails(self.before, motion) if self._has_trails else ():
            self._add(start, trail.length, trail)
        power = min(1, motion.speed / self.before.measurements.max_speed)
        self._cues.append(Cue(start, Sound.FLICK, 0.4 + 0.6 * power))
        for contact in motion.outcome.contacts:
            time, strength = start + contact.time, min(1, contact.impulse / _LOUDEST_IMPULSE) ** 0.5
            sound = Sound.KNOCK if contact.second is None else Sound.CLACK
            self._cues.append(Cue(time, sound, strength))
            if strength > 0.25:
                self._add(time, _SPARK, Spark(contact.at, round(strength * 4) / 4))
            for name in filter(None, (contact.first, contact.second)):
                self._impacts.setdefault(name, time)
        for rider, time in slide.falls.items():
            self._falls[rider] = start + time
            self._cues.append(Cue(start + time, Sound.FALL))
            self._add_puff(start + time, slide.figures(time)[rider])
        self._rested = slide.figures(slide.duration)
        self._action_end += slide.duration

    def _add_remarks(self, calls: Sequence[CloseCall], events: Sequence[Event]) -> None:
        disc = next((event.motion.disc for event in events if event.motion), None)
        for call in calls:
            if disc and (figure := self._final.get(call.piece)):
                remark = Remark(call, figure.at, self.before.radius(disc))
                self._add(self.settled, _REMARK + _EXCUSE * bool(call.slip), remark)

    def _highlights(self, events: Sequence[Event]) -> list[tuple[float, float]]:
        """Round each unseating, and each hit of a double hit or of the winning shot."""
        hurt = {e.piece or "" for e in events if e.kind == "damaged"}
        wins = self.after.winner is not None and self.before.winner is None
        fallen = {e.piece or "" for e in events if e.kind == "unseated"}
        spans = []
        for name in fallen | (hurt if wins or len(hurt) > 1 else set()):
            if piece := self.before.piece(name):
                hit = self._notice_time(_NOTICES["damaged"], piece)
                spans.append((hit, max(hit, self._falls.get(name, hit))))
        if wins and not spans:
            spans = [(min(self._impacts.values(), default=self._action_end),) * 2]
        slowed = ((max(0, a - _LEAD_IN), min(b + _FOLLOW_THROUGH, self.settled)) for a, b in spans)
        return sorted(span for span in slowed if self._action_end and span[0] < span[1])

    def _add_burst(self, burst: Burst) -> None:
        self._add(self._action_end, _BLAST, Blast(burst))
        self._cues.append(Cue(self._action_end, Sound.BURST))
        self._action_end += _BLAST_LANDS

    def _add_tidying(self) -> float:
        """Returns the time at which everything is in its place."""
        rested, final = self._rested, self._final
        moved = [
            name for name in final if name in rested and is_displaced(rested[name], final[name])
        ]
        gone = [figure for name, figure in rested.items() if name not in final]
        come = [name for name in final if name not in rested]
        hops = [name for name in moved if final[name].height > rested[name].height]
        beaten = [figure for figure in gone if figure.piece.is_character]
        self._tidy_start = self._action_end + (
            _LOOK if self._action_end and (hops or beaten) else 0
        )
        if not (moved or gone or come):
            return self._tidy_start
        end = self._tidy_start + _TIDY
        for figure in beaten:
            self._add_puff(self._tidy_start + _TIDY / 2, figure)
        for name in hops:
            if final[name].height == 1:
                self._cues.append(Cue(end, Sound.MOUNT))
                self._add_puff(
                    end, final.get(final[name].piece.rides or "", final[name]), badges.CLAW
                )
        if come or len(moved) > len(hops):
            self._cues.append(Cue(end - 0.05, Sound.KNOCK, 0.35))
        return end

    def _notice_time(self, notice: _Notice, piece: Piece) -> float:
        if notice.when == "impact":
            parts = (piece.id, piece.rides or "")
            return min(self._impacts.get(part, self._action_end) for part in parts)
        if notice.when == "fall":
            return self._falls.get(piece.id, self._action_end)
        if notice.when == "landing":
            return max(self._action_end, self.settled - _TIDY / 3)
        return self._action_end

    def _add_notices(self, events: list[Event]) -> None:
        placed: list[Floater] = []
        for event in events:
            notice, name = _NOTICES.get(event.kind), event.piece or ""
            figure = self._rested.get(name) or self._final.get(name)
            if notice and notice.sound and not name:
                self._cues.append(Cue(self._action_end, notice.sound))
            if notice is None or figure is None or ("{" in notice.words and not event.amount):
                continue
            time = self._notice_time(notice, figure.piece)
            is_tipping = any(name in slide.tips for _, slide in self._slides)  # A flash hides it.
            if notice.when == "impact" and not (self._calm or is_tipping):
                self._flashes += [(time, name), (time, figure.piece.rides or "")]
            words = notice.words.format(event.amount).replace("-", "−")
            at, size = self._final.get(name, figure).at, 26 if "{" in notice.words else 20
            floater = Floater(name, at, words, notice.icon, notice.colour, size)
            while floater.row < _MOST_ROWS and any(map(floater.covers, placed)):
                floater = replace(floater, row=floater.row + 1)
            placed.append(floater)
            self._add(time, _FLOAT, floater)
            if notice.sound is not None and event.amount >= 0:
                self._cues.append(Cue(time, notice.sound))
