"""A photo of a real table, laid under the discs to place them by. It is never saved."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from wylemuir_sim.files.disk import write_new
from wylemuir_sim.files.photos import photo_at
from wylemuir_sim.rules.model.cards import Mat, Photo
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.photos.choosing import PhotoRequest
from wylemuir_sim.ui.table.frame import Frame

if TYPE_CHECKING:
    from wylemuir_sim.ui.photos.cutting import Cutting

_DISC_OPACITY = 0.6  # So that the real disc shows through the one that is put on it.


class Underlay:
    def __init__(self, app: App) -> None:
        self.app = app
        self.photo: Photo | None = None
        self.is_shown = False
        self._folder: TemporaryDirectory[str] | None = None

    def request(self, mat: Mat) -> PhotoRequest:
        return PhotoRequest.of_mat(self.app, "A photo of your table", mat, self._lay)

    def _lay(self, cutting: "Cutting") -> None:
        self._folder = self._folder or TemporaryDirectory(prefix="wylemuir-")
        path = write_new(Path(self._folder.name, f"table{cutting.ending}"), cutting.content)
        self.photo, self.is_shown = photo_at(path), True

    def show(self, is_shown: bool) -> None:
        self.is_shown = is_shown

    def show_or_ask(self, mat: Mat) -> None:
        if self.photo:
            self.show(not self.is_shown)
        else:
            self.request(mat).browse()

    def under(self, scene: Scene) -> Frame:
        if not self.is_shown:
            return Frame.of(scene)
        frame = Frame.of(scene._replace(mat=scene.mat._replace(image=self.photo)))
        figures = (figure._replace(opacity=_DISC_OPACITY) for figure in frame.figures)
        return frame._replace(figures=tuple(figures))

    def discard(self) -> None:
        if self._folder:
            self._folder.cleanup()
        self.photo, self.is_shown, self._folder = None, False, None
