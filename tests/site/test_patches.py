import pytest

from strokeofluck.site import runtime_files
from strokeofluck.site.assemble import assemble
from strokeofluck.site.patches.catalogue import PATCHES
from strokeofluck.site.patches.targets import Patch, Target, check, read_targeted
from strokeofluck.site.toolchain import PATCH_CODE, SiteError, npm_packages, read_files
from tests.bench.left_out import EDITS, edited
from tests.checkout import CHECKOUT


@pytest.fixture(scope="module")
def published():
    return read_targeted(PATCHES, npm_packages())


@pytest.mark.parametrize("patch", PATCHES, ids=lambda patch: patch.name)
def test_the_build_fails_and_names_a_patch_whose_target_is_missing(patch, published, monkeypatch):
    assert patch.targets
    for target in patch.targets:
        changed = {**published, target.file: published[target.file].replace(target.text, "")}
        monkeypatch.setattr(runtime_files, "read_targeted", lambda *_, changed=changed: changed)
        with pytest.raises(SiteError, match=f"“{patch.name}” needs"):
            assemble()


@pytest.mark.parametrize(
    "target",
    [
        Target("pyodide/gone.js", "x"),
        Target("pyodide/python_stdlib.zip!gone.py", "x"),
        Target("pyodide/pyodide.mjs", "function"),
    ],
)
def test_a_file_that_is_gone_or_a_text_that_is_ambiguous_is_a_miss(target):
    patches = [Patch("example", "", "", [target])]
    with pytest.raises(SiteError, match="“example” needs"):
        check(patches, read_targeted(patches, npm_packages()))


def test_each_patch_has_its_code_and_its_row_in_the_docs():
    docs = (CHECKOUT / "docs/performance.md").read_text(encoding="utf-8")
    for patch in PATCHES:
        assert patch.code in read_files(PATCH_CODE)
        assert f"| {patch.name} |" in docs or not patch.only_saves_time


def test_the_benchmark_can_leave_out_each_patch_that_only_saves_time():
    assert EDITS.keys() >= {patch.name for patch in PATCHES if patch.only_saves_time}
    assert all(map(edited, EDITS))
