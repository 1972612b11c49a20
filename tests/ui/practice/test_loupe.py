import numpy as np
import pytest

from wylemuir_sim.players.coach.chart import Chart
from wylemuir_sim.players.coach.survey import COLUMNS, ROWS, Survey, speed_at
from wylemuir_sim.rules.model.moves import Flick
from wylemuir_sim.ui.practice.loupe import odds_near


def test_a_window_to_the_right_and_harder_shows_up_and_to_the_right_across_zero_degrees():
    odds = np.zeros((ROWS, COLUMNS), dtype=np.float32)
    odds[80, 4] = 1  # At 1.5°.
    aim = Flick("melee", 358.5, speed_at(80, 4000) / 1.25**0.5)
    seen = odds_near(Chart(Survey.begin(), odds, None, 4000), aim)
    row, column = np.unravel_index(seen.argmax(), seen.shape)
    # It reaches 6° and a quarter more speed, so the window is half way to both edges.
    assert row / (seen.shape[0] - 1) == pytest.approx(0.25)
    assert column / (seen.shape[1] - 1) == pytest.approx(0.75)
