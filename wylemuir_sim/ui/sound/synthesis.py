"""Makes each sound's samples. Times are seconds and pitches are hertz."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wylemuir_sim.ui.sound.cues import Sound

RATE = 44100
Wave = NDArray[np.float64]
_C5, _E5, _G5 = 523.25, 659.26, 783.99


def _clock(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def _mix(*parts: tuple[float, Wave]) -> Wave:
    """Waves added together, each from its own starting time."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def _ring(pitch: float, decay: float, bend: float = 0) -> Wave:
    """A dying sine wave that starts `bend` times its pitch higher."""
    time = _clock(decay * 6)
    cycles = pitch * (time + bend * decay * (1 - np.exp(-time / decay)))
    wave: Wave = np.sin(2 * np.pi * cycles) * np.exp(-time / decay)
    return wave


def _hiss(pitch: float, decay: float, attack: float = 0.0002) -> Wave:
    """A dying band of noise, about an octave either side of a pitch."""
    time = _clock(decay * 6)
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).normal(size=len(time)))
    octaves = np.log2(np.fft.rfftfreq(len(time), 1 / RATE).clip(1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), len(time))
    wave: Wave = noise / np.abs(noise).max() * np.exp(-time / decay) * (1 - np.exp(-time / attack))
    return wave


def _wood(pitch: float, hardness: float) -> Wave:
    """A small struck block. A harder blow wakes more of its higher, unrelated modes."""
    return _mix(
        (0, _ring(pitch, 0.009)),
        (0, _ring(pitch * 1.58, 0.006) * (0.3 + 0.5 * hardness)),
        (0, _ring(pitch * 2.71, 0.004) * 0.7 * hardness),
        (0, _ring(pitch * 0.27, 0.012) * 0.35),
        (0, _hiss(pitch * 2, 0.003) * (0.4 + hardness)),
    )


def _bell(pitch: float, decay: float = 0.13) -> Wave:
    return _mix(
        (0, _ring(pitch, decay)),
        (0, _ring(pitch * 2, decay / 2) * 0.35),
        (0, _ring(pitch * 3.01, decay / 4) * 0.15),
    )


def _horn(pitch: float, length: float) -> Wave:
    time = _clock(length + 0.25)
    swell = (1 - np.exp(-time / 0.02)) * np.exp(-(time - length).clip(0) / 0.05 - time)
    phase = 2 * np.pi * pitch * time + 0.2 * np.sin(2 * np.pi * 5.5 * time)
    return _mix(*((0, np.sin(n * phase) * swell ** (1 + n / 3) / n**1.2) for n in range(1, 7)))


def _fall(_: float) -> Wave:
    """A drop, and a disc rattling to rest ever faster."""
    bounces = ((0.3 * (1 - 0.72**n), _wood(880 + 30 * n, 0.4) * 0.7**n) for n in range(8))
    return _mix((0, _ring(130, 0.03, 0.5)), *bounces)


def _victory(_: float) -> Wave:
    call = ((n * 0.13, _horn(pitch, 0.1)) for n, pitch in enumerate((_G5 / 2, _C5, _E5)))
    chord = ((0.39, _horn(pitch, 0.85) * 0.6) for pitch in (_C5 / 2, _C5, _E5, _G5))
    return _mix(*call, *chord, (0.39, _bell(_C5 * 4, 0.2) * 0.3))


# Each sound's loudest peak, and its wave for a strength from 0 to 1.
_RECIPES: dict[Sound, tuple[float, Callable[[float], Wave]]] = {
    Sound.CLICK: (0.22, lambda _: _wood(1150, 0.1)),
    Sound.FLICK: (0.45, lambda hard: _mix((0, _wood(620, hard)), (0, _hiss(1500, 0.07) * 0.2))),
    Sound.CLACK: (0.8, lambda hard: _wood(1750 + 350 * hard, hard)),
    Sound.KNOCK: (0.7, lambda hard: _mix((0, _wood(820, hard)), (0, _ring(170, 0.02) * 0.6))),
    Sound.FALL: (0.6, _fall),
    Sound.MOUNT: (
        0.45,
        lambda _: _mix((0, _wood(1300, 0.4)), (0.02, _bell(_C5) / 2), (0.11, _bell(_G5) / 2)),
    ),
    Sound.BURST: (
        0.65,
        lambda _: _mix(
            (0, _hiss(420, 0.17, 0.06)), (0, _hiss(2400, 0.12, 0.1) / 2), (0, _ring(70, 0.1, 1) / 3)
        ),
    ),
    Sound.CLAW: (0.35, lambda _: _mix((0, _bell(_E5 * 2, 0.07)), (0.08, _bell(_C5 * 4, 0.11)))),
    Sound.DAMAGE: (0.5, lambda _: _mix((0, _ring(105, 0.05, 1.2)), (0, _hiss(600, 0.03) * 0.7))),
    Sound.DEFEAT: (0.35, lambda _: _mix((0, _bell(_E5 / 2)), (0.14, _bell(220, 0.18)))),
    Sound.VICTORY: (0.55, _victory),
}


def samples(sound: Sound, strength: float = 1.0) -> NDArray[np.int16]:
    """One channel at `RATE`. A stronger sound is louder, and a stronger impact brighter too."""
    peak, make = _RECIPES[sound]
    wave = make(strength)
    wave *= np.linspace(len(wave) / 200, 0, len(wave)).clip(0, 1)  # No click at the end.
    scaled: Wave = wave / np.abs(wave).max() * peak * strength * np.iinfo(np.int16).max
    return scaled.astype(np.int16)
