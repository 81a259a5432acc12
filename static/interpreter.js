// PyScript imports this in place of pyodide.mjs, and gets the interpreter that is already starting.
export const loadPyodide = () => window.pyodideStarting;
