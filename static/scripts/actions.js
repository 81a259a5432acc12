// Tells Python of each tap and change, and holds those made before it is ready.
import { dialog, drawn, noteTouched, redrawTouched } from "./regions.js";
import { followAddress, go, linkInAddress } from "./screens.js";
import { place, showWhatApplies } from "./when.js";

const root = document.documentElement;
/** @type {((event: string) => void) | null} */
let python = null;
/** @type {string[]} */
const held = [];
let readyAt = Number.POSITIVE_INFINITY;
let played = false;
let blank = false;
let waitingLink = "";

export const hasPlayed = () => played;

/**
 * @param {"tap" | "change" | "move" | "close" | "ready"} kind
 * @param {{ name?: string, value?: string, early?: boolean }} details
 */
function send(kind, details = {}) {
  const event = JSON.stringify({ kind, ...place, blank, ...details });
  if (!python) return void held.push(event);
  python(event);
  redrawTouched();
}

/**
 * @param {"tap" | "change"} kind
 * @param {string} name
 * @param {string} value
 * @param {Event} cause One made while Python held the main thread arrives late, but is early.
 */
function act(kind, name, value, cause) {
  played = true;
  const early = cause.timeStamp < readyAt;
  if (location.hash.startsWith("#roll=")) {
    go(place.screen, "replace");
    const line = document.querySelector("[name='dice.line']");
    if (!python && line instanceof HTMLInputElement) {
      waitingLink = ""; // the user has taken its line as it stands
      send("change", { name: line.name, value: line.value, early });
    }
  }
  if (kind === "tap" && !python) root.dataset.held = "";
  send(kind, { name, value, early });
}

/** @param {(event: string) => void} handler */
export function connect(handler) {
  python = handler;
  for (const event of held.splice(0)) python(event);
  send("ready", { value: waitingLink });
  delete root.dataset.held;
  readyAt = performance.now();
}

/** @param {Event} event */
function changed(event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.type !== "file") noteTouched(control);
  if (control.dataset.do) return act("tap", control.dataset.do, control.value, event);
  if (!control.name) return;
  for (const twin of document.getElementsByName(control.name)) {
    if (twin instanceof HTMLInputElement && twin.value !== control.value) twin.checked = false;
  }
  showWhatApplies();
  const value = control.type === "checkbox" && !control.checked ? "" : control.value;
  act("change", control.name, value, event);
}

/** @param {Event} event */
const isTyping = ({ target }) =>
  target instanceof Element && target.matches("[type=text], textarea");

/**
 * @param {Event} event
 * @param {Element | null} control
 */
function tapped(event, control) {
  if (!(control instanceof HTMLElement && control.dataset.do)) return;
  act("tap", control.dataset.do, control.dataset.arg ?? "", event);
}

/** @param {boolean} pictured Whether the page shows what is stored. */
export function listen(pictured) {
  blank = !pictured;
  waitingLink = linkInAddress();
  addEventListener("click", (event) => {
    if (event.target instanceof Element) tapped(event, event.target.closest("button[data-do]"));
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    tapped(event, /** @type {Element} */ (event.target));
  });
  addEventListener("change", (event) => isTyping(event) || changed(event));
  addEventListener("input", (event) => isTyping(event) && changed(event));
  addEventListener("hashchange", () => {
    followAddress();
    if (!python) waitingLink = linkInAddress() || waitingLink;
    send("move", { value: python ? linkInAddress() : "" });
  });
  dialog.addEventListener("close", () => !dialog.open && drawn.get("sheet") && send("close"));
}
