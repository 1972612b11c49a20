"""The main menu."""

from wylemuir_sim.ui.widgets import Anchor, Button, Screen, Widget


class Menu(Screen):
    def build(self) -> Widget:
        return Anchor(Button("Quit", self.app.quit))
