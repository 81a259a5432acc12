"""Python runs this as it starts in the browser, before Pyodide's own start-up."""

import sys

import bundles

for _name in ("launch", "later"):
    _loader = sys.modules[__name__].__loader__
    bundles.mount(_loader.get_data(f"{_loader.archive}/{_name}.bundle"))  # type: ignore[union-attr]

import put_off  # noqa: E402

put_off.install()
