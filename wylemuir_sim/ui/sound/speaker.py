"""Plays sounds, or stays silent on a machine that cannot."""

import math
from collections.abc import Iterable

import pygame

from wylemuir_sim.ui.sound.cues import Cue, Sound
from wylemuir_sim.ui.sound.synthesis import RATE, samples

_STRENGTHS = 8
_VOICES = 24


class Speaker:
    """Opens the sound device when it is first needed. `volume` runs from 0 to 1."""

    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self._has_failed = False
        self._made: dict[tuple[Sound, int], pygame.mixer.Sound] = {}

    def play(self, sound: Sound, strength: float = 1.0) -> bool:
        """Starts a sound, and says whether there was anything to hear it on."""
        if self.volume <= 0 or strength <= 0 or self._has_failed:
            return False
        try:
            self._open()
            voice = self._voice(sound, math.ceil(min(strength, 1) * _STRENGTHS))
            voice.set_volume(min(self.volume, 1))
            voice.play()
        except (pygame.error, NotImplementedError):  # No device, or a pygame without a mixer.
            self._has_failed = True
        return not self._has_failed

    def play_cues(self, cues: Iterable[Cue]) -> None:
        """Plays the strongest of each kind among one frame's cues, so a pile-up cannot blare."""
        strongest = {cue.sound: cue.strength for cue in sorted(cues, key=lambda cue: cue.strength)}
        for sound, strength in strongest.items():
            self.play(sound, strength)

    def _open(self) -> None:
        if pygame.mixer.get_init() != (RATE, -16, 1):
            self._made.clear()
            pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(_VOICES)

    def _voice(self, sound: Sound, level: int) -> pygame.mixer.Sound:
        if (sound, level) not in self._made:
            wave = samples(sound, level / _STRENGTHS)
            self._made[sound, level] = pygame.mixer.Sound(buffer=wave.tobytes())
        return self._made[sound, level]
