"""Says where an export went, and leads to it."""

from functools import cache, partial
from pathlib import Path

import pygame

from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.art.text import Face
from wylemuir_sim.ui.export.folder import copy_path, open_exports, open_outside
from wylemuir_sim.ui.widgets import Button, Column, Dialog, Note, Picture, Row, Text, Widget

_PREVIEW_WIDTH = 220


class Saved(Dialog):
    """A file with a `picture` can be opened in the desktop's viewer."""

    app: App

    def __init__(
        self, app: App, path: Path, words: str, picture: pygame.Surface | None = None
    ) -> None:
        super().__init__(app)
        self.path, self.words = path, words
        self._preview: Widget | None = None
        if picture:
            scaled = cache(partial(pygame.transform.smoothscale, picture))
            self._preview = Picture(scaled, picture.width / picture.height, width=_PREVIEW_WIDTH)

    def build(self) -> Widget:
        app, path = self.app, self.path
        facts = Column(
            Text(path.name, face=Face.BOLD), Note(f"in {path.parent}"), Text(self.words, 15), grow=1
        )
        look = Button("Open it", partial(open_outside, app, path), icon="eye")
        buttons = [
            look if self._preview else None,
            Button("Open the folder", partial(open_exports, app), icon="folder"),
            Button("Copy the path", partial(copy_path, app, path), icon="copy"),
            self.answer("Done", look="primary", default=True),
        ]
        body = Row(self._preview, facts, gap=16, align="start")
        return self.frame("Saved", body, buttons=buttons, width=640)
