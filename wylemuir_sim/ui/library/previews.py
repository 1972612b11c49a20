"""Reads files and paints their thumbnails only when needed, so that the list opens at once."""

import time
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pygame

from wylemuir_sim.files.album import Album
from wylemuir_sim.files.disk import Stamp, stamp_of
from wylemuir_sim.files.errors import FileError
from wylemuir_sim.files.listing import ListedFile, read_entry
from wylemuir_sim.files.scenarios import read_scenario
from wylemuir_sim.rules.model.scene import Scene
from wylemuir_sim.ui.app import App
from wylemuir_sim.ui.table.camera import Camera
from wylemuir_sim.ui.table.canvas import Style
from wylemuir_sim.ui.table.painter import paint

Size = tuple[int, int]
_WORK_PER_FRAME = 0.008  # Seconds.
_MOST_PICTURES = 32


class Previews:
    """`full_size` is the size at which pictures are painted; smaller ones are scaled from it."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.full_size: Size = (480, 310)
        self._entries: dict[Path, tuple[Stamp, ListedFile]] = {}
        self._unread: list[Path] = []
        self._pictures: OrderedDict[tuple[Path, Size], pygame.Surface] = OrderedDict()
        self._wanted: dict[tuple[Path, Size], None] = {}

    def stock(self, paths: Iterable[Path]) -> None:
        """Forgets what it knew of files that have changed."""
        for path, (stamp, _) in list(self._entries.items()):
            if stamp != stamp_of(path):
                del self._entries[path]
        for key in [key for key in self._pictures if key[0] not in self._entries]:
            del self._pictures[key]
        self._unread = [path for path in paths if path not in self._entries][::-1]

    @property
    def is_reading(self) -> bool:
        return bool(self._unread)

    def is_read(self, path: Path) -> bool:
        return path in self._entries

    def entry(self, path: Path) -> ListedFile:
        if path not in self._entries:
            self._entries[path] = stamp_of(path), read_entry(path)
        return self._entries[path][1]

    def picture(self, path: Path, size: Size) -> pygame.Surface | None:
        """Until `work` has painted it, one of another size stands in, if there is one."""
        if (path, size) in self._pictures:
            self._pictures.move_to_end((path, size))
            return self._pictures[path, size]
        if self.entry(path).error is None:
            self._wanted[path, size] = None
        others = (picture for (each, _), picture in self._pictures.items() if each == path)
        largest = max(others, key=lambda picture: picture.width, default=None)
        return None if largest is None else pygame.transform.smoothscale(largest, size)

    def work(self) -> bool:
        """Does a frame's worth, and answers whether it did anything."""
        deadline, busy = time.perf_counter() + _WORK_PER_FRAME, bool(self._wanted or self._unread)
        wanted = sorted(self._wanted, key=lambda each: -each[1][0])  # The large picture first.
        self._wanted = {}  # What is still on view is asked for again.
        while wanted or self._unread:
            if wanted:
                self._paint(*wanted.pop(0))
            else:
                self.entry(self._unread.pop())
            if time.perf_counter() > deadline:
                break
        return busy

    def _scene(self, entry: ListedFile) -> Scene:
        if entry.preview:
            return Album(entry.path.parent, self.app.library).in_scene(entry.preview)
        scenario = read_scenario(entry.path, self.app.library)
        return (scenario.record or scenario.start()).scene

    def _paint(self, path: Path, size: Size) -> None:
        entry = self.entry(path)
        try:
            scene = self._scene(entry)
        except FileError as error:
            self._entries[path] = stamp_of(path), replace(entry, error=str(error))
            return
        drafts, has_photos = self.app.drafts, any(photo.file for photo in scene.photos)
        if has_photos and drafts.waiting:
            return
        style = Style(self.app.settings.colour_blind, badges=False)
        whole = pygame.Surface(max(size, self.full_size), depth=32)
        with drafts.allowed_on(whole) if has_photos else nullcontext():
            paint(whole, Camera.fit(scene.mat, whole.get_rect()), scene, style=style)
        if has_photos and drafts.waiting:
            return  # They are being read on another thread, and it will be asked for again.
        self._pictures[path, size] = pygame.transform.smoothscale(whole, size)
        if len(self._pictures) > _MOST_PICTURES:
            self._pictures.popitem(last=False)
