// Puts the last screen back while Python starts. No rule of any game is written in JavaScript.
import { connect, listen } from "./actions.js";
import { listenToKeypad } from "./keypad.js";
import { applyWaitingUpdate, offerInstall, storeForOffline } from "./offline.js";
import { keepPicture, paintPicture, stored } from "./picture.js";
import { finish, showProgress } from "./progress.js";
import { draw, noteTouched } from "./regions.js";
import { go, openFirstScreen } from "./screens.js";

// What Python's one browser module calls.
const shell = {
  go,
  draw,
  keepPicture,
  /** @param {(event: string) => void} handler */
  ready(handler) {
    connect(handler);
    finish();
    storeForOffline();
  },
  /**
   * Promises end here and not in Python, which spares every launch the import of asyncio.
   * @type {(target: any, method: string, argument: unknown, done: (result: unknown) => void) => Promise<void>}
   */
  async settle(target, method, argument, done) {
    let result = null;
    try {
      result = (await target[method](argument)) ?? true;
    } catch {
      // Python is told null
    }
    done(result);
  },
  /** @param {string} path */
  load: (path) =>
    import(new URL(document.documentElement.dataset.runtime + path, location.href).href),
};
Object.assign(window, { shell });

/**
 * Shows a value in a control until Python draws it.
 * @param {string} name
 * @param {unknown} value
 */
function lend(name, value) {
  const [control] = document.getElementsByName(name);
  if (typeof value !== "string" || !(control && "value" in control)) return;
  control.value = value;
  noteTouched(control);
}

if (!window.failure.obstacle) {
  showProgress();
  applyWaitingUpdate();
}
const pictured = paintPicture();
if (!pictured) {
  for (const [name, value] of Object.entries(stored("table").settings ?? {}))
    lend(`settings.${name}`, value);
}
if (location.hash.startsWith("#roll=")) {
  // Until Python can read the line, it shows as text, and an early tap rolls just that.
  const line = location.hash.slice("#roll=".length).replaceAll("+", "%2B").replaceAll("&", "%26");
  lend("dice.line", new URLSearchParams(`line=${line}`).get("line"));
}
openFirstScreen({ ...stored("screen"), ...stored("play") });
listen(pictured);
listenToKeypad();
offerInstall();
