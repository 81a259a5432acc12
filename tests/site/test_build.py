import os
import subprocess
import sys

import pytest

from strokeofluck.site.assemble import assemble
from strokeofluck.site.build import write_site
from strokeofluck.site.toolchain import SiteError, read_files, write_files


def test_a_rebuild_removes_only_what_a_build_wrote(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "app-1/a.js": b"1", "old/b.js": b"1", "c.js": b"1"})
    write_files(tmp_path, {"CNAME": b"mine", "app-1/notes.txt": b"mine", "c.js": b"edited"})
    write_site(tmp_path, {"index.html": b"2", "app-2/a.js": b"2"})
    assert read_files(tmp_path) == {
        "CNAME": b"mine",
        "app-1/notes.txt": b"mine",
        "c.js": b"edited",
        "index.html": b"2",
        "app-2/a.js": b"2",
    }
    assert not (tmp_path / "old").exists()


def test_a_build_does_not_overwrite_a_file_that_it_did_not_write(tmp_path):
    write_files(tmp_path, {"index.html": b"mine"})
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        write_site(tmp_path, {"a.js": b"1", "index.html": b"1"})
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


def test_a_module_that_the_trimmed_library_lacks_fails_the_build(tmp_path):
    lazy = "def later() -> None:\n    import statistics\n"
    (tmp_path / "__init__.py").write_text(lazy)
    with pytest.raises(SiteError, match=r"__init__\.py needs statistics"):
        assemble(package=tmp_path)


def test_the_site_carries_its_licences():
    notices = assemble()["licences.txt"].decode()
    for owed in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "trimmed",
        "morphdom",
    ):
        assert owed in notices


def test_without_node_roll_works_and_build_says_what_is_missing(tmp_path):
    def run(*arguments):
        code = "import sys; from strokeofluck.cli.main import main; sys.exit(main())"
        bare = {**os.environ, "PATH": str(tmp_path), "STROKEOFLUCK_CACHE": str(tmp_path)}
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.run(command, env=bare, capture_output=True, text=True)

    assert "Good" in run("roll", "destiny", "--dice", "1").stdout
    refused = run("build", str(tmp_path / "site"))
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "needs Node.js 20" in refused.stderr


def test_the_styles_have_the_prefixes_that_our_oldest_browsers_need():
    [styles] = [content for name, content in assemble().items() if name.endswith("app.css")]
    assert b"-webkit-user-select:none" in styles
