from math import cos, sin

from tools.collisions import Rims, fit


def slipping_cut(cut, restitution=0.6, friction=0.1):
    """Equal pucks whose rims slip throughout, with the normal along x."""
    vx, vy = 1000 * cos(cut), 1000 * sin(cut)
    push = (1 + restitution) * vx / 2
    row = dict.fromkeys(("xa", "ya", "yb", "wa", "vxb", "vyb", "wb"), 0.0)
    row |= {"xb": 50.0, "vxa": vx, "vya": vy, "vxb2": push, "vyb2": friction * push}
    return row | {"vxa2": vx - push, "vya2": vy - friction * push}


def test_the_fit_finds_the_constants_behind_worked_collisions():
    assert fit([slipping_cut(0.8), slipping_cut(1.1)], (1.0, 1.0)) == Rims(0.6, 0.1)
