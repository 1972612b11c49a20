"""The offer of the tutorial, on the first launch."""

from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.widgets import Column, Dialog, Emblem, Note, Row, Text, Widget


class Welcome(Dialog):
    app: App

    def on_leave(self) -> None:
        self.app.change_settings(tutorial_offered=True)

    def _begin(self) -> None:
        from wylemuir_sim.files.drills import lessons

        self.app.push(self.app.routes.drill_screen(self.app, lessons()[0]))

    def build(self) -> Widget:
        words = Column(
            Text("This is a game of flicking wooden discs, and of taking wyverns to ride."),
            Text("Eight short lessons show you how to play. They take about five minutes."),
            grow=1,
        )
        return self.frame(
            "Welcome to Wylemuir",
            Row(Emblem("wylamander", 104, "wyvern"), words, gap=18),
            Note("You can also find them later, under Practice."),
            buttons=[
                self.answer("Not now"),
                self.answer("Start the lessons", self._begin, "primary", default=True),
            ],
            width=520,
        )
