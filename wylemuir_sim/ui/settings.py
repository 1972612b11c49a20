"""The settings screen. Every change takes effect at once."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame

from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.settings import SCALES, SPEEDS
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.key_overlay import KeyOverlay
from wylemuir_sim.ui.art.discs import Look, sprite
from wylemuir_sim.ui.sound.cues import Sound
from wylemuir_sim.ui.widgets import (
    Anchor,
    Button,
    Canvas,
    Divider,
    Drawing,
    Dropdown,
    Field,
    Grid,
    Heading,
    Key,
    Note,
    Parchment,
    RadioButtons,
    Screen,
    Scroll,
    Slider,
    Toggle,
    Widget,
)
from wylemuir_sim.ui.widgets.keys import as_printed, fullscreen_keys

_FLICKS = {
    "pull": "Press on the disc, pull back and let go.",
    "swipe": "Hold the button and sweep through the disc.",
}
_SAMPLES = {"heroic": "huntress", "catacomb": "assassin", "green": "ranger", "gold": "marauder"}
_SCALES = [step / 20 for step in range(round(SCALES[0] * 20), round(SCALES[1] * 20) + 1)]
_percent = "{:.0%}".format


class SettingsScreen(Screen):
    app: App

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_volume(self, volume: float) -> None:
        self.app.change_settings(volume=volume)
        self.app.speaker.play(Sound.CLICK)

    def keys(self) -> Sequence[Key]:
        return [Key("left right", "Move a slider"), Key("home end", "To a slider's end")]

    def build(self) -> Widget:
        sheets = Grid(self._playing(), self._seeing(), columns=2, gap=16)
        folder = Note(f"Your settings, games and card packs are kept in {user_path()}")
        body = Scroll(sheets, folder, gap=16, width=1080)
        return self.page("Settings", Anchor(body, y=0.35, grow=1))

    def _playing(self) -> Widget:
        settings = self.app.settings
        styles = {style: style.title() for style in _FLICKS}
        style = RadioButtons(styles, settings.flick_style, self._setter("flick_style"))
        style.children[0].autofocus = True
        keys = Button("Show", lambda: self.app.push(KeyOverlay(self.app)), icon="keyboard", size=15)
        speed = Slider(
            settings.playback_speed, self._setter("playback_speed"), *SPEEDS, 0.05,
            show="{:g}×".format, width=240, key="speed",
        )  # fmt: skip
        volume = Slider(
            settings.volume, self._set_volume, step=0.05, show=_percent, width=240, key="volume"
        )
        return Parchment(
            Heading("Playing", 24),
            Divider(),
            Field("Flick style", style, _FLICKS[settings.flick_style]),
            Field("Playback speed", speed, "1× is as quick as a real table."),
            Field("Volume", volume, "Whatever is heard is also shown."),
            Field("Keys", keys, "Everything works without a mouse. F1 lists a screen's keys."),
            gap=16,
            pad=22,
        )

    def _seeing(self) -> Widget:
        switch = as_printed(fullscreen_keys().split()[0].title())
        settings = self.app.settings
        # A list, because a button to press again and again would move with each change.
        scales = {each: _percent(each) for each in sorted({*_SCALES, settings.interface_scale})}
        scale = Dropdown(
            scales, settings.interface_scale, self._setter("interface_scale"), key="scale"
        )
        return Parchment(
            Heading("Seeing", 24),
            Divider(),
            Field("Interface scale", scale, "The size of words and buttons."),
            self._toggle("fullscreen", "Fullscreen", f"{switch} switches it on any screen."),
            self._toggle(
                "reduced_motion", "Reduced motion", "Discs still slide, but effects keep still."
            ),
            self._toggle(
                "colour_blind", "Colour-blind palette", "Teams also differ by rim pattern."
            ),
            Drawing(self._draw_teams, height=70),
            gap=16,
            pad=22,
        )

    def _draw_teams(self, canvas: Canvas, rect: pygame.Rect) -> None:
        for place, (team, emblem) in enumerate(_SAMPLES.items()):
            look = Look(emblem, "hero", team, self.app.settings.colour_blind)
            x = rect.left + rect.width * (place + 0.5) / len(_SAMPLES)
            centre = x, rect.centery - canvas.px(3)
            canvas.surface.blit(*sprite(look, centre, canvas.px(30), canvas.px(5)))

    def _toggle(self, name: str, label: str, note: str) -> Widget:
        return Toggle(label, getattr(self.app.settings, name), self._setter(name), note)
