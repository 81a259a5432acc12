"""Python runs this as it starts in the browser, before Pyodide's own start-up."""

import gc
import sys

import bundles

gc.disable()  # launch makes much and frees little; the app turns it back on
for _name in ("launch", "later"):
    _loader = sys.modules[__name__].__loader__
    bundles.mount(_loader.get_data(f"{_loader.archive}/{_name}.bundle"))  # type: ignore[union-attr]

import put_off  # noqa: E402

put_off.install()
