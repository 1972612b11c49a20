"""PyInstaller's recipe, which tools/bundle.py runs where the game is installed."""

# ruff: noqa: F821 - PyInstaller supplies the names that are not imported.

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import pygame
from PyInstaller.utils.hooks import collect_data_files

from wylemuir_sim import __version__
from wylemuir_sim.ui.art.pictures import program_icon

HERE, RESULT = Path(SPECPATH), Path(DISTPATH, f"wylemuir-{__version__}")
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "_uuid", "bz2", "lzma", "readline", "curses", "sqlite3"),
    *("tkinter", "setuptools", "pkg_resources", "packaging", "pycparser"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    *("pygame.pypm", "pygame._freetype"),
]
# Every Linux has the first three, and an older copy would break its graphics drivers.
UNUSED_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so", "portmidi.dll")
LICENCE = re.compile(r"\.dist-info/(licen|copying|notice|sboms/)|/LGPL\.txt$", re.IGNORECASE)


def modules_of(package):
    """All of them: some load by name, and PyInstaller cannot see what compiled ones import."""
    return [
        ".".join((*file.parent.parts, file.name.partition(".")[0])).removesuffix(".__init__")
        for file in metadata.files(package)
        if file.suffix in (".py", ".so", ".pyd")
    ]


def write_licences(found, folder):
    """Those of Python, PyInstaller's launcher and every package that has a file in the program."""
    used = {Path(source).resolve() for _, source, _ in (*found.pure, *found.binaries) if source}
    licences = {"python": [*Path(sysconfig.get_path("stdlib")).glob("LICENSE*")]}
    licences["python"] += Path(sys.base_prefix).glob("LICENSE*")
    for package in metadata.distributions():
        is_inside = any(file.locate().resolve() in used for file in package.files)
        if is_inside or package.name == "pyinstaller":
            licences[package.name] = [f.locate() for f in package.files if LICENCE.search(str(f))]
    for name, files in licences.items():
        if not files:
            sys.exit(f"No licence was found for {name}.")
        (folder / name).mkdir(parents=True)
        texts = {}
        for file in files:  # NumPy has many of one name.
            texts.setdefault(file.name, []).append(file.read_bytes())
        for file_name, parts in texts.items():
            (folder / name / file_name).write_bytes(b"\n\n".join(parts))
    shutil.copy(HERE / "other_libraries.txt", folder)


icon = str(Path(workpath, "wylemuir.png"))
pygame.image.save(program_icon(512), icon)
found = Analysis(
    [str(HERE / "start.py")],
    hiddenimports=[*modules_of("wylemuir-sim"), *modules_of("chardet"), *modules_of("openskill")],
    datas=[*collect_data_files("wylemuir_sim"), *collect_data_files("chardet")],
    excludes=UNUSED_MODULES,
)
libraries = [each for each in found.binaries if not Path(each[0]).name.startswith(UNUSED_LIBRARIES)]
code = PYZ(found.pure)


def program(name, *, console):
    shown = None if sys.platform == "linux" else icon  # Linux keeps no icon in a program.
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=shown)


window = program("wylemuir", console=False)
if sys.platform == "win32":
    # A program has a console or none. Shells prefer a .com, so typing `wylemuir` runs that one.
    COLLECT(window, program("console", console=True), libraries, found.datas, name=RESULT.name)
    (RESULT / "console.exe").rename(RESULT / "wylemuir.com")
elif sys.platform == "darwin":
    records = {"CFBundleTypeExtensions": ["yaml", "yml"], "CFBundleTypeRole": "Viewer"}
    app = BUNDLE(
        COLLECT(window, libraries, found.datas, name="parts"),
        name="Wylemuir Sim.app",
        icon=icon,
        version=__version__,
        info_plist={"CFBundleDocumentTypes": [records | {"LSHandlerRank": "Alternate"}]},
    )
    RESULT.mkdir()
    shutil.move(app.name, RESULT)
    (RESULT / "wylemuir").symlink_to("Wylemuir Sim.app/Contents/MacOS/wylemuir")
else:
    COLLECT(window, libraries, found.datas, name=RESULT.name)
    shutil.copy(icon, RESULT)
write_licences(found, RESULT / "licences")
