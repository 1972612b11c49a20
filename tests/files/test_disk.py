import errno
import os
import time
from contextlib import nullcontext
from pathlib import Path

import pytest

from wylemuir_sim.files.disk import set_aside, user_path, write_atomically, write_new
from wylemuir_sim.files.errors import FileError


def test_the_user_folder_follows_the_variable_and_is_not_created(home):
    assert user_path("records") == home / "records"
    assert not home.exists()


def test_a_failed_write_leaves_the_old_file_and_no_litter(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomically(home / "a.yaml", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="no space left"):
        write_atomically(home / "a.yaml", "new")
    assert [(path.name, path.read_text()) for path in home.iterdir()] == [("a.yaml", "old")]


@pytest.mark.parametrize("has_links", [True, False])
def test_a_new_file_never_takes_anothers_name(home, monkeypatch, has_links):
    def unsupported(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    if not has_links:
        monkeypatch.setattr(Path, "hardlink_to", unsupported)
    for text in "abc":
        write_new(home / "a.yaml", text)
    written = {path.name: path.read_text() for path in home.iterdir()}
    assert written == {"a.yaml": "a", "a-2.yaml": "b", "a-3.yaml": "c"}


@pytest.mark.parametrize("write", [write_new, write_atomically])
@pytest.mark.parametrize(("fault", "told"), [(OSError, FileError), (KeyboardInterrupt,) * 2])
def test_a_file_has_no_name_until_it_is_whole(home, write, fault, told):
    def parts():
        yield "half"
        assert list(home.glob("*.yaml")) == []  # All that a killed process would leave.
        raise fault

    with pytest.raises(told):
        write(home / "a.yaml", parts())
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(("held", "kept"), [(0.1, "new"), (0.9, "new"), (2, "old")])
def test_a_save_waits_a_second_for_a_file_that_is_held(home, monkeypatch, held, kept):
    slept, replace = [], Path.replace

    def replace_unless_held(draft, target):
        if sum(slept) < held:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    write_atomically(home / "a.yaml", "old")
    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(Path, "replace", replace_unless_held)
    with pytest.raises(FileError, match="denied") if kept == "old" else nullcontext():
        write_atomically(home / "a.yaml", "new")
    assert [path.read_text() for path in home.iterdir()] == [kept]


def test_every_file_set_aside_is_kept(home):
    for text in ("first", "second"):
        write_atomically(home / "a.yaml", text)
        set_aside(home / "a.yaml")
    assert sorted(path.read_text() for path in home.iterdir()) == ["first", "second"]
