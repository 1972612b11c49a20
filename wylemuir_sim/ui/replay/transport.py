"""The controls under the table."""

from functools import partial

from wylemuir_sim.ui.replay.playhead import SPEEDS, Playhead
from wylemuir_sim.ui.replay.timeline import MoveBar, Timeline
from wylemuir_sim.ui.widgets import Action, Button, Dropdown, Key, Panel, Row, Widget

_INSTANT = 0.01  # Seconds.


class Transport:
    def __init__(self, playhead: Playhead) -> None:
        self.playhead = playhead
        self.timeline, self.move_bar = Timeline(playhead), MoveBar(playhead)

    def toggle(self, direction: int = 1) -> None:
        """Plays that way, or pauses. The forward button also stops a backward run."""
        if self.playhead.direction in (direction, -1):
            self.playhead.pause()
        else:
            self.playhead.play(direction)

    def _set_speed(self, speed: float) -> None:
        self.playhead.speed = speed

    def _change_speed(self, step: int) -> None:
        place = SPEEDS.index(self.playhead.speed) + step
        self._set_speed(SPEEDS[min(max(place, 0), len(SPEEDS) - 1)])

    def _by_turn(self, direction: int) -> None:
        self.playhead.skip(self.playhead.story.turns, direction)

    def _by_chapter(self, direction: int) -> None:
        self.playhead.skip((chapter.move for chapter in self.playhead.story.chapters), direction)

    def _by_highlight(self, direction: int) -> None:
        head = self.playhead
        ahead = [m for m in head.story.moments if (m.move - head.move) * direction > 0]
        if ahead:
            head.visit(min(ahead, key=lambda moment: (abs(moment.move - head.move), moment.rank)))

    def _to_end(self) -> None:
        self.playhead.seek(self.playhead.story.last)

    def keys(self) -> list[Key]:
        head = self.playhead
        return [
            Key("space", "Play or pause", self.toggle),
            Key("b", "Play backwards", partial(self.toggle, -1)),
            Key("right", "Play the next move", head.step_forward),
            Key("left", "Back a move", head.step_back),
            Key("shift+right", "Next turn", partial(self._by_turn, 1)),
            Key("shift+left", "Back a turn", partial(self._by_turn, -1)),
            Key("pagedown", "Next chapter", partial(self._by_chapter, 1)),
            Key("pageup", "Back a chapter", partial(self._by_chapter, -1)),
            Key("n", "Next highlight", partial(self._by_highlight, 1)),
            Key("shift+n", "The highlight before", partial(self._by_highlight, -1)),
            Key(".", "On by 0.01 s", partial(head.nudge, _INSTANT)),
            Key(",", "Back by 0.01 s", partial(head.nudge, -_INSTANT)),
            Key("home", "To the start", partial(head.seek, 0)),
            Key("end", "To the end", self._to_end),
            Key("f ]", "Faster", partial(self._change_speed, 1)),
            Key("s [", "Slower", partial(self._change_speed, -1)),
        ]

    def build(self, above: Widget | None = None) -> Widget:
        head = self.playhead

        def tool(icon: str, name: str, keys: str, action: Action) -> Button:
            return Button("", action, icon=icon, tip=f"{name} ({keys})", key=name, size=14)

        backwards = tool("play_back", "Play backwards", "B", partial(self.toggle, -1))
        backwards.look = "primary" if head.direction < 0 else "plain"
        words, icon = ("Pause", "pause") if head.direction else ("Play", "play")
        play = Button(
            words,
            self.toggle,
            icon=icon,
            look="primary",
            size=14,
            width=80,
            key="play",
            tip="Space",
        )
        speeds = {speed: f"{speed:g}×" for speed in SPEEDS}
        controls = Row(
            tool("to_start", "To the start", "Home", partial(head.seek, 0)),
            tool("rewind", "Back a turn", "Shift+Left", partial(self._by_turn, -1)),
            tool("step_back", "Back a move", "Left", head.step_back),
            backwards,
            play,
            tool("step_forward", "Next move", "Right", head.step_forward),
            tool("fast_forward", "Next turn", "Shift+Right", partial(self._by_turn, 1)),
            tool("to_end", "To the end", "End", self._to_end),
            Dropdown(speeds, head.speed, self._set_speed, height=32, tip="Speed (S and F)"),
            self.move_bar,
            gap=4,
        )
        return Panel(above, self.timeline, controls, pad=(10, 6), gap=2)
