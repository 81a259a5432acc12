/** @import { PyodideAPI } from "pyodide" */

/**
 * failure.js reports one that does not load.
 * @param {string} src
 */
function runScript(src) {
  const script = Object.assign(document.createElement("script"), { src });
  document.head.append(script);
  return new Promise((resolve) => script.addEventListener("load", resolve));
}

/**
 * PyScript begins by writing out the source of its own package, which we ship as bytecode.
 * @param {PyodideAPI} pyodide
 */
function skipPyScriptSource(pyodide) {
  const { runPython } = pyodide;
  pyodide.runPython = (code, options) =>
    code.includes('_Path("./pyscript")') ? undefined : runPython(code, options);
  return pyodide;
}

/** @param {string} indexURL the runtime's folder */
export async function startPyodide(indexURL) {
  Reflect.deleteProperty(WebAssembly, "Suspending"); // turns stack switching off
  const [{ loadPyodide }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    runScript(`${indexURL}pyodide.asm.js`),
  ]);
  const createPyodideModule = Reflect.get(window, "_createPyodideModule");
  return skipPyScriptSource(await loadPyodide({ indexURL, createPyodideModule }));
}
