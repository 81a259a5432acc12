// Starts Pyodide and PyScript before the page is even parsed, and reports their silent failures.
// Pyodide reaches PyScript through its documented `interpreter` option, so that is no patch.
// The build finds patches/ in py/strokeofluck/site/patches/scripts/.
import { takeOverDownloads } from "patches/downloads.js";
import { hideIndexedDB } from "patches/indexeddb.js";
import { startPyodide } from "patches/pyodide.js";
import { startPyScript } from "patches/pyscript.js";
import { applyWaitingUpdate } from "./waiting_update.js";
import { workers } from "./workers.js";

// Near enough for a progress bar.
const DOWNLOAD_BYTES = 10_500_000;
const realFetch = window.fetch.bind(window);
let received = 0;

/** @param {number} detail the share of the launch that is done */
const advance = (detail) => dispatchEvent(new CustomEvent("launch:progress", { detail }));

/** @param {unknown} error */
function stop(error) {
  const text = String(Object(error).message ?? error).trim();
  window.failure.failToStart(text.slice(text.lastIndexOf("\n") + 1).slice(0, 160));
}

/** @param {Response} response */
async function count(response) {
  const reader = response.clone().body?.getReader();
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    received += value.length;
    advance(0.1 + 0.7 * Math.min(1, received / DOWNLOAD_BYTES));
  }
}

/** @type {typeof fetch} */
async function download(url, options) {
  const name = String(url).split("/").at(-1);
  const response = await realFetch(url, options).catch(() => null);
  if (!response?.ok) {
    const error = new Error(`${name} did not download`);
    stop(error);
    throw error;
  }
  if (!workers()?.controller) count(response).catch(() => stop(`${name} was cut off`));
  return response;
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

function launch() {
  const runtime = new URL(document.documentElement.dataset.runtime ?? "", location.href).href;
  for (const undo of [takeOverDownloads(download, stop), hideIndexedDB()]) {
    addEventListener("py:done", undo, { once: true });
  }
  addEventListener("unhandledrejection", ({ reason }) => stop(reason));
  window.pyodideStarting = startPyodide(runtime);
  // PyScript looks for its tags as it loads.
  const start = () => startPyScript(runtime, () => advance(0.9), stop);
  parsed.then(start);
}

if (!window.failure.obstacle) applyWaitingUpdate().then((isReloading) => isReloading || launch());
