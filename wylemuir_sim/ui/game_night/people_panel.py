"""The list of people: who is here, and the dialog that changes one of them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from wylemuir_sim.files.people import ALONE, EMBLEMS, LONGEST_NAME, People, Person, name_key
from wylemuir_sim.players.hand import HANDS
from wylemuir_sim.rules.model.words import counted, title_of
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.game_night.parts import named
from wylemuir_sim.ui.widgets import (
    AskText,
    Button,
    Clickable,
    Column,
    Confirm,
    Dialog,
    Dropdown,
    Emblem,
    Field,
    Flow,
    Heading,
    Icon,
    Note,
    Panel,
    RadioButtons,
    Row,
    Scroll,
    Text,
    TextField,
    Toggle,
    Widget,
)

_TAKEBACKS = (0, 1, 2, 3, 5, 10, "free")
_STYLES = {None: "As in Settings", "pull": "Pull", "swipe": "Swipe"}
_PLAYED_ALONE = "“You” and “Player”"


class PeoplePanel:
    """`has_played` says whether any game or progress is stored under someone's names."""

    def __init__(self, app: App, has_played: Callable[[Person], bool]) -> None:
        self.app, self.has_played = app, has_played
        self._typed = ""

    def _add(self) -> None:
        """A name that is on the list already is simply here."""
        company, name = self.app.company, self._typed.strip()
        if not company.people.find(name) and (refusal := company.people.refusal(name)):
            self.app.warn(refusal)
            return
        company.change(lambda people: people.with_names([name]).changed(name, here=True))
        self._typed = ""

    def _row(self, person: Person) -> Widget:
        app, name = self.app, person.name
        mark = Icon("check" if person.here else "minus", 18, "good" if person.here else "muted")
        face = Row(mark, named(name, app.company.people), pad=(6, 3))
        switch = partial(app.company.change, lambda all_: all_.changed(name, here=not person.here))
        tip = "Here tonight" if person.here else "Not here"
        edit = Button(
            "", lambda: app.push(PersonDialog(app, name, self.has_played)), icon="edit",
            look="quiet", size=14, tip=f"{name}: name, emblem and handicap", key=f"edit {name}",
        )  # fmt: skip
        return Row(Clickable(face, switch, tip=tip, key=f"here {name}", grow=1), edit, gap=2)

    def build(self) -> Widget:
        people = self.app.company.people
        rows = [self._row(each) for each in sorted(people.people, key=lambda p: name_key(p.name))]
        field = TextField(
            self._typed, partial(setattr, self, "_typed"), hint="Add a name", on_enter=self._add,
            longest=LONGEST_NAME, grow=1, key="new person", autofocus=not people.here,
        )  # fmt: skip
        hint = "Tick them once: every mode seats them." if rows else "Type each name, then Enter."
        return Panel(
            Row(Heading("Who is here?", grow=1), Note(f"{len(people.here)} here")),
            Note(hint),
            Scroll(*rows, gap=2, grow=1, key="people"),
            Row(field, Button("", self._add, icon="plus", tip="Add this name"), gap=4),
            pad=12,
            width=296,
        )


class PersonDialog(Dialog):
    """Each change is stored at once."""

    app: App

    def __init__(self, app: App, name: str, has_played: Callable[[Person], bool]) -> None:
        super().__init__(app)
        self.name, self.has_played = name, has_played

    @property
    def _people(self) -> People:
        return self.app.company.people

    def _set(self, field: str, value: Any) -> None:
        self.app.company.change(lambda people: people.changed(self.name, **{field: value}))
        if field == "hand" and self.app.company.trainee == self.name:
            self.app.change_settings(practice_hand=value)

    def _rename(self) -> None:
        def rename(new: str) -> None:
            self.app.company.change(lambda people: people.renamed(self.name, new))
            self.name = self._people.name_now(new)

        words, check = "Their games and progress stay theirs.", self._people.refusal
        self.app.push(
            AskText(self.app, "Rename", self.name, rename, words=words, yes="Rename",
                    check=partial(check, renaming=self.name), longest=LONGEST_NAME)
        )  # fmt: skip

    def _merge(self, other: str) -> None:
        if not other:
            return
        shown = _PLAYED_ALONE if other in ALONE else other
        words = f"{self.name} gets the games and progress of {shown}. You can undo this here."
        merge = partial(self.app.company.change, lambda people: people.merged(self.name, other))
        self.app.push(Confirm(self.app, "Are they the same person?", words, "Merge", merge))

    def _names(self, person: Person) -> Widget:
        others = {name: name for name in self._people.names if name != person.name}
        others |= {} if self._people.find(ALONE[0]) else {ALONE[0]: _PLAYED_ALONE}
        merge = Dropdown(
            {"": "Merge with…", **others},
            "",
            self._merge,
            width=190,
            key="merge",
        )
        chips = [
            Button(
                _PLAYED_ALONE if name in ALONE else name,
                partial(self.app.company.change, partial(People.parted, former=name)),
                icon="close", size=13, tip="Give back what was played under this name",
            )
            for name in person.former
            if name not in ALONE[1:]
        ]  # fmt: skip
        return Column(
            Field(
                "Also played as",
                merge if others else Note("Nobody else"),
                "For one person under two names.",
            ),
            Flow(*chips, gap=4) if chips else None,
            gap=4,
        )

    def _emblem(self, emblem: str, person: Person) -> Widget:
        choose, is_worn = partial(self._set, "emblem", emblem), emblem == person.emblem
        face = Row(Emblem(emblem, 34), pad=2)
        return Clickable(face, choose, selected=is_worn, tip=title_of(emblem), key=emblem)

    def build(self) -> Widget:
        person = self._people.find(self.name)
        done = self.answer("Done", look="primary", default=True)
        if person is None:
            return self.frame(self.name, Text("Another window has removed them."), buttons=[done])
        counts = {
            n: "Free" if n == "free" else counted(int(n), "takeback")
            for n in (*_TAKEBACKS, person.takebacks)
        }
        hands = {hand: hand.title() for hand in HANDS}
        stray = f"A usual flick strays by about {HANDS[person.hand].angle_spread:g}°."
        leave = partial(self.app.company.change, partial(People.without, name=self.name))
        remove = Button(
            "Remove", partial(self.close_then, leave), icon="trash",
            disabled="They have games or progress. Untick them, or merge them with someone."
            if self.has_played(person) else None,
        )  # fmt: skip

        def setter(field: str) -> Callable[[Any], None]:
            return partial(self._set, field)

        return self.frame(
            person.name,
            Flow(*(self._emblem(each, person) for each in EMBLEMS), gap=4, pad=(0, 4)),
            Field("Flick style", RadioButtons(_STYLES, person.flick_style, setter("flick_style"))),
            Field("Hand", RadioButtons(hands, person.hand, setter("hand")), stray),
            Field(
                "Takebacks",
                Dropdown(counts, person.takebacks, setter("takebacks"), key="takebacks"),
                "In a game between people.",
            ),
            Toggle("Distance cue", person.cue, setter("cue"), "Shows where a disc would stop."),
            self._names(person),
            buttons=[remove, Button("Rename", self._rename, icon="edit"), done],
            width=740,
        )
