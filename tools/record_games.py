"""Records the shipped games afresh, for when a change to the rules makes `verify` fail."""

from wylemuir_sim.files.packs import shipped_library
from wylemuir_sim.files.records import save_record
from wylemuir_sim.game.history import History
from wylemuir_sim.players.selfplay import play_out, with_computers
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.shipped import shipped_path

_LEVEL = "normal"
_PLANS = (Plan("team", 2, "lake_bed"), Plan("boss", 1, "crypt"), Plan("raid", 1))


def record(plan: Plan) -> History:
    mode = modes()[plan.mode]
    setup = mode.setup(shipped_library(), plan)
    history = History.start(with_computers(setup, _LEVEL))
    play_out(history)
    history.rename(f"{mode.title}: computer self-play")
    history.comment(history.root, f"The computer plays every side, at the {_LEVEL} level.")
    return history


if __name__ == "__main__":
    for plan in _PLANS:
        history = record(plan)
        save_record(history, shipped_path("scenarios", "games", f"{plan.mode}_self_play.yaml"))
        print(f"{history.title}: {history.node.depth} moves")
