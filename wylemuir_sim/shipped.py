"""Finds the assets and scenarios that come with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a clone keeps them beside it.
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent


def shipped_path(*parts: str) -> Path:
    """The path of a shipped file or folder, as in `shipped_path("assets", "fonts")`."""
    return _ROOT.joinpath(*parts)
