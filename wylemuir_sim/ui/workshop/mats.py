"""The workshop's page of mats."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wylemuir_sim.files import limits
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.workshop import forget, keep_picture, save_fields
from wylemuir_sim.rules.model.cards import Mat, Photo
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.mats import mat_preview
from wylemuir_sim.ui.photos.choosing import PhotoRequest
from wylemuir_sim.ui.widgets import (
    Button,
    Clickable,
    Dialog,
    Grid,
    Heading,
    Note,
    Parchment,
    Picture,
    Row,
    Scroll,
    Widget,
)
from wylemuir_sim.ui.workshop.controls import text_box


def _face(mat: Mat, height: float) -> Widget:
    paint = partial(mat_preview, mat)
    return Picture(paint, mat.width / mat.height, height=height)


class MatDialog(Dialog):
    app: App

    def __init__(self, app: App, mat_id: str) -> None:
        super().__init__(app)
        self.mat_id, self.name = mat_id, app.library.mats[mat_id].name
        self.photo: Photo | None = None  # A new one.

    @property
    def _mat(self) -> Mat:
        mat = self.app.library.mats[self.mat_id]
        return mat._replace(image=self.photo or mat.image)

    @property
    def _request(self) -> PhotoRequest:
        title = f"Your photo of {self._mat.name}"
        return PhotoRequest.of_mat(self.app, title, self._mat, lambda cut: self._lay(*cut))

    def _lay(self, content: bytes, ending: str) -> None:
        self.photo = keep_picture(content, ending)
        self.focus("save")

    def on_drop(self, path: Path) -> bool:
        return self.app.screen is self and self._request.drop(path)

    def _rename(self, name: str) -> None:
        self.name = name

    def _store(self, change: Callable[[], object]) -> None:
        try:
            change()
        except FileError as error:
            self.app.warn(f"The mat was not saved. {error}")
        else:
            self.app.reload_library()
            self.close()

    def _save(self) -> None:
        changes = {"image": self.photo.name} if self.photo else {}
        if self.name.strip() not in ("", self._mat.name):
            changes["name"] = self.name.strip()
        if changes:
            self._store(partial(save_fields, "mats", self.mat_id, None, **changes))
        else:
            self.close()

    def build(self) -> Widget:
        mat, tip = self._mat, "You can also drop one on the window."
        restore = partial(self._store, partial(forget, "mats", self.mat_id))
        return self.frame(
            mat.name,
            _face(mat, 260),
            Row(
                text_box(self.app, "Name", self.name, self._rename, limits.NAME_LENGTH),
                Button("Use a photo", self._request.browse, icon="eye", tip=tip),
            ),
            buttons=[
                Button("Undo all my changes", restore, icon="retry"),
                self.answer("Cancel"),
                Button("Save", self._save, look="primary", key="save"),
            ],
            width=600,
        )


def mats_page(app: App) -> Widget:
    def tile(mat: Mat) -> Widget:
        facts = Note(f"{mat.width:g} × {mat.height:g} mm" + ", walled" * mat.walls, 13)
        sheet = Parchment(_face(mat, 150), Heading(mat.name, 18, tone="text"), facts, pad=10, gap=2)
        return Clickable(sheet, lambda: app.push(MatDialog(app, mat.id)), key=f"mat {mat.id}")

    tiles = map(tile, app.library.mats.values())
    return Scroll(Grid(*tiles, cell_width=260, gap=14), grow=1, key="mats")
