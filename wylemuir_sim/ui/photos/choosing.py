"""The ways from a button or a dropped file to a cut picture. Pillow loads on first use."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import platformdirs

from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.photos import ENDINGS, OTHER_PHONE_ENDINGS, fault_of
from wylemuir_sim.rules.model.cards import Mat
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.app.file_chooser import FileChooser
from wylemuir_sim.ui.art import stickers
from wylemuir_sim.ui.art.photos import Pixels
from wylemuir_sim.ui.photos.outlines import Circle, FourCorners, Outline

if TYPE_CHECKING:
    from wylemuir_sim.ui.photos.cutting import Cutting

_MAT_PIXELS = 2400  # Along its longer side.
_LISTED = (*ENDINGS, *OTHER_PHONE_ENDINGS)  # The others are listed so as to say what is wrong.
_NONE_HERE = "No pictures here. A PNG or a JPEG will do, and you can drop one on the window."


def is_picture(path: Path) -> bool:
    return path.name.lower().endswith(_LISTED)


class _PhotoChooser(FileChooser):
    icon = "eye"
    last_folder: Path | None = None  # Stickers come by the dozen, from one folder.

    def __init__(self, request: "PhotoRequest") -> None:
        app, start = request.app, _PhotoChooser.last_folder
        super().__init__(app, request.title, _LISTED, request.open, empty=_NONE_HERE, start=start)
        self.request = request
        if (pictures := platformdirs.user_pictures_path()).is_dir():
            self.places = {**self.places, "Pictures": pictures}

    def on_drop(self, path: Path) -> bool:
        self.close()
        return self.request.drop(path)


@dataclass(frozen=True)
class PhotoRequest:
    """A picture that is wanted, and what to do with it once it has been marked and cut."""

    app: App
    title: str
    kind: type[Outline]
    size: Pixels
    on_cut: Callable[["Cutting"], object]

    @classmethod
    def of_mat(cls, app: App, title: str, mat: Mat, on_cut: Callable[["Cutting"], object]) -> Self:
        scale = _MAT_PIXELS / max(mat.width, mat.height)
        size = round(mat.width * scale), round(mat.height * scale)
        return cls(app, title, FourCorners, size, on_cut)

    @classmethod
    def of_sticker(cls, app: App, title: str, on_cut: Callable[["Cutting"], object]) -> Self:
        return cls(app, title, Circle, (stickers.SIDE, stickers.SIDE), on_cut)

    def browse(self) -> None:
        self.app.push(_PhotoChooser(self))

    def open(self, path: Path) -> None:
        """Raises FileError."""
        from wylemuir_sim.ui.photos.screen import MarkingScreen

        if fault := fault_of(path):
            raise FileError("", f"The picture {path.name} {fault}.")
        _PhotoChooser.last_folder = path.parent
        self.app.push(MarkingScreen(self.app, self.title, path, self.kind, self.size, self.on_cut))

    def drop(self, path: Path) -> bool:
        try:
            self.open(path)
        except FileError as error:
            self.app.warn(str(error))
        return True
