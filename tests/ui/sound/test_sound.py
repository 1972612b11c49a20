import numpy as np
import pygame
import pytest

from wylemuir_sim.ui.sound.cues import Cue, Sound
from wylemuir_sim.ui.sound.speaker import Speaker
from wylemuir_sim.ui.sound.synthesis import RATE, samples


@pytest.fixture(autouse=True)
def _closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_audible_unclipped_and_ends_in_silence(sound):
    wave = samples(sound) / 2**15
    assert len(wave) < 2 * RATE
    assert 0.1 < np.abs(wave).max() < 0.9
    assert wave[-1] == 0


def test_a_harder_clack_is_louder_and_brighter():
    def pitch(wave):
        return np.average(np.fft.rfftfreq(len(wave)), weights=np.abs(np.fft.rfft(wave)) ** 2)

    soft, hard = samples(Sound.CLACK, 0.2), samples(Sound.CLACK, 1)
    assert hard.max() > 3 * soft.max()
    assert pitch(hard) > pitch(soft)


def test_with_no_sound_device_it_stays_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonexistent")
    assert not Speaker().play(Sound.CLACK)


def test_at_no_volume_the_device_is_left_alone():
    assert not Speaker(0).play(Sound.CLACK)
    assert pygame.mixer.get_init() is None


def test_a_pile_up_plays_once_at_the_set_volume():
    Speaker(0.5).play_cues([Cue(0, Sound.VICTORY, strength) for strength in (0.2, 1, 0.6)])
    (voice,) = playing()
    assert voice.get_volume() == 0.5
    assert voice.get_raw() == samples(Sound.VICTORY).tobytes()
