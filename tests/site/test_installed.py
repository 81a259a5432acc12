"""The command, installed away from the checkout."""

import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from strokeofluck.site.assemble import assemble, page_folder
from strokeofluck.site.toolchain import read_files


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


@pytest.fixture
def source(tmp_path):
    copy = tmp_path / "source"
    for folder in ("py", "static"):
        shutil.copytree(page_folder() / folder, copy / folder)
    for name in ("index.html", "pyproject.toml", ".gitignore"):
        shutil.copy(page_folder() / name, copy)
    return copy


def from_wheel(source):
    """With the hatchling at hand. from_git shows that an isolated build gets its own."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", source.parent, source)
    return next(source.parent.glob("*.whl"))


def from_git(source):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-mx",
        cwd=source,
    )
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_it_builds_and_serves_the_site_that_the_browser_tests_drive(package, source, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    python, command = tmp_path / "env/bin/python", tmp_path / "env/bin/strokeofluck"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", package(source))
    shutil.rmtree(source)
    site = {name: content for name, content in assemble().items() if not name.startswith(".")}

    run(command, "build", "site", cwd=tmp_path)
    assert read_files(tmp_path / "site") == site

    serving = [command, "serve", "--port", "0"]
    with subprocess.Popen(serving, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert {name: urlopen(address + name).read() for name in site} == site
        finally:
            server.terminate()
