"""Edits Pyodide's JavaScript. The wasm itself is served as published."""

import re
from collections import Counter

UNLINKING = {
    "updateGOT(origExports);": "",
    "updateTableMap(0,wasmTable.length)": "",
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}
AN_EXPORT = '_PyList_New=Module["_PyList_New"]=wasmExports["PyList_New"];'
_EXPORT = re.compile(r'(?<![\w$])([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\];')
# Where it is declared, and twice where it is assigned.
_MENTIONS_OF_AN_UNUSED_EXPORT = 3

DEFAULT_EXPORT = "export default _createPyodideModule;"
OWN_URL = "import.meta.url"


def without_linking(glue: str, loader: str) -> str:
    for old, new in UNLINKING.items():
        glue = glue.replace(old, new)
    mentions = Counter(re.findall(r"[\w$]+", glue + loader))
    return _EXPORT.sub(lambda x: x[0] * (mentions[x[1]] > _MENTIONS_OF_AN_UNUSED_EXPORT), glue)


def as_plain_script(glue: str) -> str:
    return '"use strict";' + glue.replace(DEFAULT_EXPORT, "").replace(OWN_URL, "location.href")
