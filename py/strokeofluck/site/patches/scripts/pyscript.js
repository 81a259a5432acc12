/** @typedef {{ io: { stderr: (error: unknown) => void } }} Wrapper */

/**
 * @param {string} indexURL the runtime's folder
 * @param {() => void} onReady called just before main.py runs
 * @param {(error: unknown) => void} stop called with what main.py raises
 */
export async function startPyScript(indexURL, onReady, stop) {
  const { hooks } = await import(`${indexURL}pyscript.js`);
  hooks.worker.onBeforeRunAsync.clear(); // it would be built with Function()
  hooks.main.onReady.add((/** @type {Wrapper} */ { io }) => {
    onReady();
    io.stderr = (error) => {
      console.error(error);
      stop(error);
    };
  });
}
