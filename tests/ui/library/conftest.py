import pytest


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    """Keeps the file chooser away from the real home folder."""
    folder = tmp_path / "person" / "Downloads"
    folder.mkdir(parents=True)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder.parent))
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder)
    return folder
