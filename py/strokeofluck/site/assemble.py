"""Assembles the whole site in memory.

The runtime and our own code each go in a folder named for its content. A browser can then never
mix two versions, and an update to our code leaves the runtime's URLs as they are.
"""

import base64
import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..web.app.index_html import fill_template
from . import toolchain
from .licences import licences
from .runtime_files import runtime_files

PACKAGE = Path(__file__).parents[1]
_TYPEFACE = "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2"
_PACKED = (".py", ".html", ".txt")
_BUNDLED = ("scripts/", "styles/")
_NOT_FOR_THE_BROWSER = ("cli/", "site/", "web/app/index_html.py")


def page_folder() -> Path:
    """A wheel carries the page inside the package. A checkout has it at the top."""
    packaged = PACKAGE / "site" / "page"
    return packaged if packaged.is_dir() else PACKAGE.parents[1]


def assemble(package: Path = PACKAGE) -> toolchain.Files:
    page = page_folder()
    app = toolchain.read_files(page / "static")
    worker = app.pop("sw.js").decode()
    bundled = {name: app.pop(name) for name in list(app) if name.startswith(_BUNDLED)}
    bundled |= toolchain.under("patches", toolchain.read_files(toolchain.PATCH_CODE / "scripts"))
    site = {
        "manifest.webmanifest": app.pop("manifest.webmanifest"),
        "licences.txt": licences().encode("utf-8-sig"),  # installs the packages that the jobs share
        "fonts/fraunces.woff2": (toolchain.npm_packages() / _TYPEFACE).read_bytes(),
    }
    with ThreadPoolExecutor() as beside:
        icons = beside.submit(toolchain.made_with_node, "icons", {"icon.svg": app["icon.svg"]})
        scripts = beside.submit(toolchain.made_with_node, "page", bundled)
        runtime = runtime_files()
        app |= _bytecode(package, runtime) | scripts.result()
        site |= toolchain.under("icons", icons.result())

    app_folder = f"app-{toolchain.fingerprint(app)}"
    runtime_folder = f"runtime-{toolchain.fingerprint(runtime)}"
    site |= toolchain.under(app_folder, app) | toolchain.under(runtime_folder, runtime)
    html = fill_template((page / "index.html").read_text(encoding="utf-8"))
    for source, built in (("static", app_folder), ("runtime", runtime_folder)):
        html = html.replace(f'"{source}/', f'"{built}/').replace(f'"./{source}/', f'"./{built}/')
    version = toolchain.fingerprint({**site, "index.html": html.encode(), "sw.js": worker.encode()})
    site["index.html"] = html.replace('data-build=""', f'data-build="{version}"').encode()

    digests = {name: base64.b64encode(hashlib.sha256(site[name]).digest()) for name in sorted(site)}
    hashes = json.dumps({name: f"sha256-{x.decode()}" for name, x in digests.items()}, indent=2)
    worker = worker.replace('VERSION = ""', f'VERSION = "{version}"')
    worker = worker.replace("FILES = {}", f"FILES = {hashes}")
    return {**site, "sw.js": worker.encode(), ".nojekyll": b""}


def _bytecode(package: Path, runtime: toolchain.Files) -> toolchain.Files:
    files = toolchain.read_files(package)
    names = (x for x in files if x.endswith(_PACKED) and not x.startswith(_NOT_FOR_THE_BROWSER))
    sources = {f"sources/strokeofluck/{name}": files[name] for name in names}
    sources["python_stdlib.zip"] = runtime["python_stdlib.zip"]
    return toolchain.made_with_node("app", sources)
