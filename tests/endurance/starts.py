"""Ways into every part of the window. Each takes a Window, a Random and a limit on moves."""

from functools import partial

from tests.endurance.games import play_on, random_history
from tests.support import photos
from tests.support.evening import FIVE, duel_of, store
from wylemuir_sim.files.disk import user_path
from wylemuir_sim.files.drills import read_drill
from wylemuir_sim.files.finding import shipped_scenarios
from wylemuir_sim.files.listing import records_folder
from wylemuir_sim.files.records import save_record
from wylemuir_sim.game.history import History
from wylemuir_sim.game_night.evenings import schedules
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.rules.model.moves import Concede, Flick
from wylemuir_sim.rules.model.plans import Plan
from wylemuir_sim.rules.model.setup import CASTLES, CATACOMBS
from wylemuir_sim.ui.app import opening
from wylemuir_sim.ui.assembly import ROUTES
from wylemuir_sim.ui.editor.entry import edit_file, edit_position
from wylemuir_sim.ui.play.screen import PlayScreen
from wylemuir_sim.ui.practice.drill_screen import DrillScreen
from wylemuir_sim.ui.practice.welcome import Welcome

_MOST_SETTING_UP = 200  # Moves before the first flick.


def _game(mode, random, most_moves):
    history = random_history(mode, random, levels=(None, None, None, None, "random", "easy"))
    return play_on(history, random, round(most_moves * random.random() ** 2))


def _finished(random, most_moves):
    mode = random.choice([name for name, mode in sorted(modes().items()) if mode.can_concede])
    history = random_history(mode, random)
    for _ in range(_MOST_SETTING_UP):
        if isinstance(play_on(history, random, 1).node.move, Flick):
            break
    play_on(history, random, most_moves // 10)  # A review takes a while for each.
    for side in history.scene.sides:
        if history.game.prompt:
            history.play(Concede(side.team))
    return history


def _play(mode, window, random, most_moves):
    window.app.push(PlayScreen(window.app, _game(mode, random, most_moves)))


def _stage(window, random, most_moves):
    """A campaign at one of the screens between its battles, which chance seldom gets to."""
    plan = Plan("campaign", random.getrandbits(32), options={"route": "0, merchant, healer, lair"})
    history = History.start(modes()["campaign"].setup(window.app.library, plan))
    stages = {history.game.prompt.stage: history.node}
    for _ in range(most_moves):
        stages.setdefault(play_on(history, random, 1).game.prompt.stage, history.node)
    history.go_to(random.choice([node for stage, node in stages.items() if stage]))
    window.app.push(PlayScreen(window.app, history))


def _result(window, random, most_moves):
    window.app.push(PlayScreen(window.app, _finished(random, most_moves)))
    window.wait(0.1)


def _open_record(window, history):
    path = records_folder() / "watched.yaml"
    save_record(history, path)
    opening.watch_file(window.app, path)


def _watch(window, random, most_moves):
    _open_record(window, _game(random.choice(sorted(modes())), random, most_moves))


def _in_a_replay(keys, window, random, most_moves):
    history = _finished(random, most_moves)
    _open_record(window, history)
    window.screen.playhead.seek(random.randrange(len(history.main_line())))
    window.key(*keys)


def _my_mistakes(window, random, most_moves):
    _in_a_replay(["d"], window, random, most_moves)
    window.app.home()
    _click(["Practice", "Puzzles"], window)


def _edit(window, random, most_moves):
    history = _game(random.choice(sorted(modes())), random, most_moves)
    edit_position(window.app, history.setup, history.scene)


def _drill_screen(app, path):
    app.push(DrillScreen(app, read_drill(path, app.library)))


def _drill(show, window, random, _):
    paths = sorted(shipped_scenarios().values())
    drills = [path for path in paths if {"drills", "lessons"} & set(path.parts)]
    show(window.app, random.choice(drills))


def _edit_a_drill(window, random, most_moves):
    _drill(edit_file, window, random, most_moves)
    if random.random() < 0.5:
        window.key("t")  # Tries it.


def _click(names, window, *_):
    for name in names:
        window.click(name)


def _draft(window, *_):
    _click(["New match", "Team Mode", "Draft"], window)


def _evening(window, random, _):
    """With some of its games played."""
    here = FIVE[: random.randint(3, len(FIVE))]
    window.app.company.change(lambda people: people.with_names(here).with_here(here))
    window.click("Game night")
    window.screen.plan_afresh()
    window.screen.refresh()
    _click([random.choice(("Series", "Rotating partners", "Knock-out")), "Begin"], window)
    path = window.screen.path
    for _ in range(random.randint(1, 3)):
        if fixture := schedules()[path].next:
            sides = ([name or "Computer" for name in side] for side in fixture.sides)
            history = duel_of(*sides, seed=fixture.seed)
            history.play(Concede(random.choice(("heroic", "catacomb"))))
            store(history)
    window.app.home()
    window.click("Game night")


def _card(window, random, _):
    cards = window.app.library.cards(random.choice((CASTLES, CATACOMBS)))
    ROUTES.edit_card(window.app, cards[random.choice(sorted(cards))])


def _photo(window, random, most_moves):
    """Of a mat, or of a card's sticker."""
    if random.random() < 0.5:
        _click(
            ["Workshop", "Mats", f"mat {random.choice(sorted(window.app.library.mats))}"], window
        )
    else:
        _card(window, random, most_moves)
    window.drop(photos.from_a_phone(photos.slanted(), user_path("IMG_1.JPG")))


def starts():
    """A first launch, each entry of the menu, some way into each mode, and what lies deeper."""
    return {
        "first launch": lambda window, *_: window.app.push(Welcome(window.app)),
        **{
            entry.label: lambda window, *_, entry=entry: entry.open(window.app)
            for entry in (*ROUTES.menu, *ROUTES.practice_tools)
            if entry.label != "Quit"
        },
        **{mode: partial(_play, mode) for mode in sorted(modes())},
        "between battles": _stage,
        "a record": _watch,
        "a drill": partial(_drill, _drill_screen),
        "a drill in the editor": _edit_a_drill,
        "a position in the editor": _edit,
        "a result": _result,
        "a review": partial(_in_a_replay, ["c"]),
        "a kept shot": partial(_in_a_replay, ["d"]),
        "my mistakes": _my_mistakes,
        "puzzles": partial(_click, ["Practice", "Puzzles", "ten"]),
        "a draft": _draft,
        "an evening": _evening,
        "a card": _card,
        "a photo": _photo,
    }
