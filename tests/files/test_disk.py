import errno
import os

import pytest

from wylemuir_sim.files.disk import claim_path, set_aside, user_path, write_atomically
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


def test_a_claimed_name_is_never_given_twice(home):
    assert [claim_path(home / "a.yaml").name for _ in range(3)] == [
        "a.yaml",
        "a-2.yaml",
        "a-3.yaml",
    ]


def test_every_file_set_aside_is_kept(home):
    for text in ("first", "second"):
        write_atomically(home / "a.yaml", text)
        set_aside(home / "a.yaml")
    assert sorted(path.read_text() for path in home.iterdir()) == ["first", "second"]
