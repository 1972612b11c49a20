"""The window's list of people: read on first use, and stored at each change."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.people import People, load_people, save_people, taken_over

if TYPE_CHECKING:
    from wylemuir_sim.ui.app import App


class Company:
    def __init__(self, app: "App") -> None:
        self._app = app

    @cached_property
    def people(self) -> People:
        try:
            stored = load_people()
        except FileError as error:
            stored = None
            self._app.warn(f"The list of people could not be read. {error}")
        return stored or taken_over(self._app.settings)

    def change(self, change: Callable[[People], People]) -> None:
        """Once other people are here, no set-up remembers who sat where."""
        app, before = self._app, self.people
        if change(before).people == before.people:
            return
        try:
            self.people, aside = save_people(change, before)
        except FileError as error:
            self.people, aside = change(before), None
            app.warn(f"The list of people was not saved. {error}")
        if aside:
            app.warn(f"The list of people that could not be read is kept as {aside}")
        were_here = {self.people.name_now(person.name) for person in before.here}
        if were_here != {person.name for person in self.people.here}:
            app.change_settings(setups=app.settings.setups_without_people())

    @property
    def trainee(self) -> str:
        """The name of whoever is practising."""
        return self.people.name_now(self._app.settings.practice_player)

    def swipes(self, name: str) -> bool:
        """Whether someone flicks by swiping: their own choice, or else that of the settings."""
        person = self.people.find(name)
        return ((person and person.flick_style) or self._app.settings.flick_style) == "swipe"
