// Tells Python of each tap, change and move.
import { leaveSheetOnBack } from "./back.js";
import { returnToPlace } from "./places.js";
import { holdLink, isEarly, isReady, send } from "./python.js";
import { dialog, drawn, redrawTouched, showValue } from "./regions.js";
import { followAddress, go, linkInAddress } from "./screens.js";
import { place, showWhatApplies } from "./when.js";

let played = false;
/** @type {Event | undefined} */
let lastClick;

/**
 * Only the click says when the finger came down. What it sets off is stamped as it is handled.
 * @param {Event} event
 */
const isFromEarlyTap = (event) =>
  isEarly(event instanceof SubmitEvent && event.submitter ? (lastClick ?? event) : event);

export const hasPlayed = () => played;

/**
 * @param {"tap" | "change"} kind
 * @param {string} name
 * @param {string} value
 * @param {Event} cause
 */
function act(kind, name, value, cause) {
  played = true;
  const early = isFromEarlyTap(cause);
  if (location.hash.startsWith("#roll=")) {
    go(place.screen, "replace");
    const line = document.querySelector("[name='dice.line']");
    if (!isReady() && line instanceof HTMLInputElement) {
      holdLink(""); // the user has taken its line as it stands
      send("change", { name: line.name, value: line.value, early });
    }
  }
  send(kind, { name, value, early });
}

/**
 * Null for a number that is half typed or out of range.
 * @param {HTMLInputElement} control
 */
function valueIn(control) {
  if (control.type === "checkbox") return control.checked ? control.value : "";
  if (control.type !== "number") return control.value;
  const number = control.valueAsNumber || 0;
  return control.validity.valid && number >= Number(control.min) ? String(number) : null;
}

/** @param {Event} event */
function changed(event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.dataset.do) return act("tap", control.dataset.do, "", event);
  const value = valueIn(control);
  if (!control.name || value === null) return;
  showValue(control.name, value, control);
  showWhatApplies();
  act("change", control.name, value, event);
}

/** @param {Event} event */
function leftBox({ target }) {
  const box = /** @type {HTMLInputElement} */ (target);
  if (valueIn(box) !== null || !box.reportValidity()) return;
  showValue(box.name, "", box); // it was emptied, so what still holds comes back
  redrawTouched();
}

/** @param {Event} event */
const isTyping = ({ target }) =>
  target instanceof Element && target.matches("[type=text], [type=number], textarea");

/**
 * @param {Event} event
 * @param {Element | null | undefined} control
 * @param {HTMLButtonElement | null} [submitter]
 */
function tapped(event, control, submitter) {
  if (!(control instanceof HTMLElement && control.dataset.do)) return;
  if (!isReady()) (submitter ?? control).dataset.held = "";
  act("tap", control.dataset.do, submitter?.value || (control.dataset.arg ?? ""), event);
}

function listenToControls() {
  addEventListener("click", (event) => {
    lastClick = event;
    if (event.target instanceof Element) tapped(event, event.target.closest("button[data-do]"));
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    const submitter = /** @type {HTMLButtonElement | null} */ (event.submitter);
    tapped(event, /** @type {Element} */ (event.target), submitter);
  });
  addEventListener("change", (event) => (isTyping(event) ? leftBox(event) : changed(event)));
  addEventListener("input", (event) => isTyping(event) && changed(event));
}

function listenToAddress() {
  let tappedLink = "";
  addEventListener("click", ({ target }) => {
    tappedLink = (target instanceof Element && target.closest("a")?.hash) || "";
  });
  addEventListener("hashchange", () => {
    const link = linkInAddress();
    const isBack = !link && location.hash !== tappedLink;
    tappedLink = "";
    followAddress();
    if (link && !isReady()) holdLink(link);
    send(isBack ? "back" : "move", { value: isReady() ? link : "" });
    if (isBack) returnToPlace(place.screen);
  });
}

function listenToSheet() {
  const leave = () => drawn.get("sheet") && send("close");
  leaveSheetOnBack(dialog, leave);
  dialog.addEventListener("close", () => dialog.open || leave());
  // The backdrop counts as the dialog. A drag that began inside the sheet is no tap on it.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    beganOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => beganOutside && target === dialog && leave());
}

export function listen() {
  holdLink(linkInAddress());
  listenToControls();
  listenToAddress();
  listenToSheet();
}
