"""Stand-ins for Windows, and for a Python that is too old."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from strokeofluck.site import serve
from strokeofluck.site.assemble import page_folder


def test_a_pipe_in_a_windows_code_page_shows_a_minus():
    command = [
        shutil.which("strokeofluck", path=sys.prefix + "/bin"),
        "roll",
        "reaction",
        "--dice",
        "1,2,3",
    ]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"Bad, -5" in printed


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_the_server_does_not_ask_to_share_its_port(monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with serve._listening("127.0.0.1", 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


def test_make_names_the_python_that_it_needs_and_replaces_a_broken_venv(tmp_path):
    def make(script):
        (tmp_path / "python").write_text(f"#!/bin/sh\n{script}")
        (tmp_path / "python").chmod(0o755)
        command = ["make", ".venv/.app", "PYTHON=./python"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(page_folder() / name, tmp_path)
    assert "needs Python 3.11 or newer" in make("exit 1").stderr
    assert not (tmp_path / ".venv").exists()
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/python").touch()
    make('[ "$1" = -c ] || mkdir -p .venv/bin')
    assert list((tmp_path / ".venv/bin").iterdir()) == []
