"""What PyScript runs: make the package that it fetched importable, and start the app."""

import gc

import bundles

with open("/lib/strokeofluck.bundle", "rb") as package:  # noqa: PTH123
    bundles.mount(package.read())

from strokeofluck.web.app.browser import start

start()
gc.freeze()  # what launch made is here to stay, so collections need not look at it
