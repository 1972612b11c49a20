"""Small scenarios and played games for the tests of files, history and commands."""

from pathlib import Path

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.scenarios import parse_scenario
from wylemuir_sim.rules.model.moves import Act, Flick

SAMPLES = Path(__file__).parent.parent / "samples"

# At 0.3 friction a flick of v mm/s slides v² / 5886 mm: 600 mm/s gives 61.162 mm.
TABLE = """\
format: 1
title: Zoë's table
rules: catacombs
physics: {rim_friction: 0, mat_friction: 0.3}
cards:
  knight: {kind: hero, size: medium, health: 8, sequences: [rush, melee > rush, missile]}
  brute: {kind: monster, size: medium, health: 3, sequences: [melee]}
  drake: {kind: wyvern, sequences: [strike > melee, rush > short, rush ~ rush ~ critical ring]}
pieces:
- {id: ada, card: knight, team: heroic, at: [100, 225]}
- {id: grub, card: brute, team: catacomb, at: [100, 300]}
- {id: sylvie, card: drake, at: [400, 225]}
"""
SLIDE = (
    TABLE
    + """\
moves:
- {act: ada}
- {flick: rush, angle: 0, speed: 600}
expect:
  ada: {at: [161.162, 225], damage: 0, rides: null}
"""
)


def scenario(text):
    return parse_scenario(text, shipped_library(), "a.yaml")


def new_history():
    return scenario(TABLE).play()


def rush(history, speed=600, angle=0):
    """Ada's whole action, which is two moves."""
    history.play(Act("ada"))
    return history.play(Flick("rush", angle, speed))


def branched_history():
    """A melee and a missile on the main line, two nested side branches and comments."""
    history = new_history()
    history.comment(history.root, "Zoë: {0} 'starts'\n# here")
    fork = history.play(Act("ada", 2))
    history.comment(history.play(Flick("melee", 90, 700)), "no")
    history.play(Flick("rush", 0, 300))
    history.play(Act("ada", 3))
    history.play(Flick("missile", 10, 2000, history.game.prompt.flicks[0].disc.at))
    history.go_to(fork)
    mounted = history.play(Flick("melee", 0, 1400))
    history.play(Flick("strike", 170, 1200))
    history.go_to(mounted)
    history.comment(history.play(Flick("strike", 0, 500)), "Too timid")
    return history


def shape(node):
    """A tree's moves, comments and log, for comparing two of them."""
    told = [event.text for event in node.events]
    return node.move, node.comment, told, [shape(child) for child in node.children]
