"""The main menu."""

from functools import partial
from pathlib import Path

from wylemuir_sim.files.listing import latest_unfinished
from wylemuir_sim.game_night.evenings import schedules, up_next
from wylemuir_sim.rules.catalogue import modes
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.opening import continue_entry, open_file
from wylemuir_sim.ui.app.routes import MenuEntry
from wylemuir_sim.ui.art import text, theme
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.menu.backdrop import paint_showcase
from wylemuir_sim.ui.widgets import (
    Button,
    Canvas,
    Column,
    Divider,
    Heading,
    Note,
    Panel,
    Row,
    Screen,
    Text,
    Widget,
)

_CREDIT = "An unofficial fan simulator of Catacombs: Wyverns of Wylemuir. F1 lists the keys."
_GAP = 6
_NOTE_SIZE = 13
_NAME_WIDTH = 156
_TWO_LINES, _BESIDES_THE_ENTRIES = 50, 256  # The height that an entry needs, and all the rest.


class _Plaque(Button):
    """An entry's button. Its note goes under its name, or in a low window `beside` it."""

    def __init__(self, app: App, entry: MenuEntry, first: bool, beside: bool) -> None:
        super().__init__(
            entry.label,
            partial(entry.open, app),
            look="primary" if first else "plain",
            key=entry.label,
            autofocus=first,
        )
        self.entry, self.beside = entry, beside
        self._note, self._indent = "", _NAME_WIDTH * beside

    def arrange(self) -> None:
        self.font_size = 20 if self.rect.height > self.px(54) else 17
        room, note = self.rect.width - self.px(68 + self._indent), self.entry.note
        if text.width(note, Face.BODY, self.px(_NOTE_SIZE)) > room:
            note = self.entry.brief or note
        self._note = self.fitted(note, Face.BODY, _NOTE_SIZE, room)
        self.tip = None if self._note == self.entry.note else self.entry.note

    def draw(self, canvas: Canvas) -> None:
        ink = self.draw_plate(canvas)
        x, y = self.rect.left + self.px(60), self.rect.centery
        up, down = (0, 0) if self.beside else (self.px(9), self.px(11))
        canvas.icon(self.entry.icon, (x - self.px(30), y), 22 if self.beside else 28, ink)
        canvas.text(self.caption, (x, y - up), ink, Face.BOLD, self.font_size)
        quiet = theme.mix(ink, theme.BRASS_DARK, 0.25)
        canvas.text(self._note, (x + self.px(self._indent), y + down), quiet, size=_NOTE_SIZE)


class _Tool(Button):
    """A minor entry's button. Its icon goes over its name, so that all of them fit one row."""

    def __init__(self, app: App, entry: MenuEntry) -> None:
        opening, label = partial(entry.open, app), entry.label
        super().__init__(label, opening, look="quiet", size=13, key=label, tip=entry.note)
        self.entry = entry

    def measure(self, room: int) -> tuple[int, int]:
        return super().measure(room)[0], self.px(44)

    def draw(self, canvas: Canvas) -> None:
        ink, (x, y) = self.draw_plate(canvas), self.rect.center
        canvas.icon(self.entry.icon, (x, y - self.px(9)), 19, ink)
        canvas.text(self.caption, (x, y + self.px(12)), ink, Face.BOLD, self.font_size, 0.5)


class _Plaques(Widget):
    """Shares its height among the entries, so that all of them show however many there are."""

    def arrange(self) -> None:
        count, gap = len(self.children), self.px(_GAP)
        pitch = min(self.px(72), self.rect.height // max(1, count))
        top = self.rect.centery - (pitch * count - gap) // 2
        for place, child in enumerate(self.children):
            child.place(self.rect.move_to(top=top + place * pitch, height=pitch - gap))


class Menu(Screen):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entries: list[MenuEntry] = []
        self._table = Widget(grow=1)
        self._drawn_size = (0, 0)

    def on_show(self) -> None:
        groups = {None, *(mode.group for mode in modes().values())}
        resume = self._evening_entry() or continue_entry()
        if resume and all(resume.note != entry.note for entry in self.entries):
            self.focus(resume.label)  # A game was just left, and Enter should not begin another.
        listed = (resume, *self.app.routes.menu)
        self.entries = [entry for entry in listed if entry and entry.group in groups]

    def _evening_entry(self) -> MenuEntry | None:
        """Between two games of an evening, unless another game has been left since."""
        evening = next(iter(schedules().values()), None)
        if evening is None or evening.next is None or evening.next.result:
            return None
        game = latest_unfinished()
        if game and game.played and game.played.timestamp() > evening.last_played:
            return None
        brief = f"{evening.title} · {evening.next.label}"
        note = f"{brief} · {up_next(evening, self.app.company.people)}"
        return MenuEntry("Continue", "play", note, self.app.routes.game_night, brief=brief)

    def on_drop(self, path: Path) -> bool:
        open_file(self.app, path)
        return True

    def back(self) -> None:
        self.focus("Quit")

    def build(self) -> Widget:
        major = [entry for entry in self.entries if not entry.minor]
        minor = [_Tool(self.app, entry) for entry in self.entries if entry.minor]
        low = self.app.units[1] < 680 or len(major) > 7
        beside = self.app.units[1] < _BESIDES_THE_ENTRIES + _TWO_LINES * len(major)
        plaques = (_Plaque(self.app, entry, entry is major[0], beside) for entry in major)
        board = Panel(
            Column(
                Heading("Wylemuir Sim", 42 if low else 50, align="centre", lines=1),
                Text("Flick a hero. Take a wyvern.", 19, face=Face.ITALIC, align="centre"),
                gap=0,
            ),
            Divider(),
            _Plaques(*plaques, grow=1),
            Divider(),
            Row(*minor, gap=0, justify="centre"),
            Note(_CREDIT, 13, align="centre"),
            gap=6,
            pad=(24, 10 if low else 16),
            width=400 + _NAME_WIDTH * beside,
            edge=theme.BRASS_DARK,
        )
        return Row(board, self._table, align="stretch", pad=(32, 16 if low else 28), gap=16)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if canvas.surface.size != self._drawn_size and self.app.screen is self:
            # The mat is slow to paint at a new size, so it follows a frame after the menu.
            self._drawn_size = canvas.surface.size
            super().draw_backdrop(canvas)
            self.app.redraw()
            return
        area = self._table.rect.inflate(canvas.px(16), canvas.px(40))
        paint_showcase(canvas.surface, area, self.app.settings.colour_blind)
