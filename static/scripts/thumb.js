// A double tap never acts on what its first tap revealed. Two taps on a key are still two.
import { selectorOf } from "./regions.js";

// From when the first tap's work is done. Nobody reads a new control and aims at it this fast.
const WINDOW_MS = 350;
const WANDER_PX = 30;
const CONTROL = "button, a, label, summary, select, input, textarea";

/** @typedef {{ x: number, y: number, control: Element | null, name: string, keys: Element | null }} Tap */
/** @type {Tap | null} */
let last = null;
let lastEnded = Number.NEGATIVE_INFINITY;
let stray = false;

/**
 * Within a `data-keys` group nothing is revealed, and a `data-repeats` control can be tapped again.
 * A `data-once` control stands apart from any group that it is in.
 * @type {(first: Tap, second: Tap) => boolean}
 */
function isMeant(first, { control, name, keys }) {
  if (control !== first.control || name !== first.name)
    return keys === first.keys && !!keys?.matches("[data-keys]");
  return control?.matches("[data-repeats], input, textarea") ?? false;
}

/** @param {PointerEvent} event */
function pressed({ clientX: x, clientY: y, target, timeStamp }) {
  const found = target instanceof Element ? target.closest(CONTROL) : null;
  const control = found?.matches("[type=radio], [type=checkbox]") ? found.parentElement : found;
  const tap = {
    x,
    y,
    control,
    name: control ? selectorOf(control) : "",
    keys: control?.closest("[data-keys], [data-once]") ?? null,
  };
  const follows = timeStamp - lastEnded < WINDOW_MS;
  stray =
    follows && !!last && Math.hypot(x - last.x, y - last.y) < WANDER_PX && !isMeant(last, tap);
  if (!stray) last = tap;
}

/** @param {MouseEvent} event */
function drop(event) {
  if (!(stray && event.detail)) return; // a keyboard's click has no detail
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreStrayTaps() {
  addEventListener("pointerdown", pressed, true);
  addEventListener("mousedown", drop, true); // it would open a menu, or the keyboard
  addEventListener(
    "click",
    (event) => {
      if (!event.detail) return;
      lastEnded = Number.POSITIVE_INFINITY;
      setTimeout(() => {
        lastEnded = performance.now();
      });
      drop(event);
    },
    true,
  );
}
