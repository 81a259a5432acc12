// Tells Python of each tap, change and move.
import { addSheetEntry, leaveOnBack } from "./back.js";
import { isLarge, showLarge } from "./large.js";
import { returnToPlace } from "./places.js";
import { holdLink, isEarly, isReady, send } from "./python.js";
import { dialog, drawn, showValue } from "./regions.js";
import { followAddress, go, linkInAddress } from "./screens.js";
import { rewind } from "./scrolling.js";
import { place, showWhatApplies } from "./when.js";

/** @type {HTMLInputElement | null} */
let lastChanged = null;
/** @type {Event | undefined} */
let lastClick;

/**
 * Only the click says when the finger came down. What it sets off is stamped as it is handled.
 * @param {Event} event
 */
const isFromEarlyTap = (event) =>
  isEarly(event instanceof SubmitEvent && event.submitter ? (lastClick ?? event) : event);

/**
 * @param {"tap" | "change"} kind
 * @param {string} name
 * @param {string} value
 * @param {Event} cause
 */
function act(kind, name, value, cause, first = false) {
  const early = isFromEarlyTap(cause);
  if (location.hash.startsWith("#roll=")) {
    go(place.screen, "replace");
    const line = document.querySelector("[name='dice.line']");
    if (!isReady() && line instanceof HTMLInputElement) {
      holdLink(""); // the user has taken its line as it stands
      send("change", { name: line.name, value: line.value, early });
    }
  }
  send(kind, { name, value, early, first });
}

/** @param {HTMLInputElement} control */
function valueIn(control) {
  if (control.type === "checkbox") return control.checked ? control.value : "";
  return control.type === "number" && control.value ? String(control.valueAsNumber) : control.value;
}

/** @param {Event} event */
function changed(event) {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.dataset.do) return act("tap", control.dataset.do, control.dataset.arg ?? "", event);
  if (!control.name) return;
  const first = control !== lastChanged;
  lastChanged = control;
  if (control.type === "number" && !control.validity.valid) return send("refused", { first });
  showValue(control.name, valueIn(control), control);
  showWhatApplies();
  act("change", control.name, valueIn(control), event, first);
}

/** @param {FocusEvent} event */
function leftControl({ target }) {
  lastChanged = null;
  if (!(target instanceof HTMLInputElement && target.matches("[type=number]:invalid"))) return;
  // Outside a sheet nothing would hold the user back, so what still holds comes back.
  if (!dialog.contains(target)) target.value = target.defaultValue;
}

/**
 * No button in a sheet acts on a number other than the one in its box.
 * @param {HTMLElement} control
 */
function isHeldBack(control) {
  const box = control.closest("dialog")?.querySelector("[type=number]:invalid");
  return !("leaves" in control.dataset) && box instanceof HTMLInputElement && !box.reportValidity();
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
  if (!(control instanceof HTMLElement && control.dataset.do) || isHeldBack(control)) return;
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
  addEventListener("change", (event) => isTyping(event) || changed(event));
  addEventListener("focusout", leftControl);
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
    showLarge(false);
    followAddress();
    if (link && !isReady()) holdLink(link);
    send(isBack ? "back" : "move", { value: isReady() ? link : "" });
    if (isBack) returnToPlace(place.screen);
  });
}

function listenToSheet() {
  const leave = () => drawn.get("sheet") && send("close");
  leaveOnBack(() => {
    const isInOne = dialog.open || isLarge();
    if (!dialog.open) showLarge(false);
    else leave();
    if (isLarge()) addSheetEntry(); // the sheet was over it
    return isInOne;
  });
  dialog.addEventListener("close", () => dialog.open || leave());
  // The backdrop counts as the dialog. A drag that began inside the sheet is no tap on it.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    beganOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => beganOutside && target === dialog && leave());
}

function listenToLargeView() {
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#enlarge, #shrink"))) return;
    showLarge(!isLarge());
    document.getElementById(isLarge() ? "shrink" : "enlarge")?.focus({ preventScroll: true });
    if (!isLarge()) return;
    rewind("stage");
    addSheetEntry();
    send("enlarge");
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && !dialog.open && showLarge(false));
}

export function listen() {
  holdLink(linkInAddress());
  listenToControls();
  listenToAddress();
  listenToSheet();
  listenToLargeView();
}
