// Where each list was scrolled to, for Back to return to.
const scroller = /** @type {HTMLElement} */ (document.getElementById("scroller"));
/** @type {Map<string, { top: number, id?: string, offset: number }>} */
const places = new Map();

/** @param {string} screen */
export function notePlace(screen) {
  // Rolls made meanwhile go in at the top, so the place is held by an item where there is one.
  const { top } = scroller.getBoundingClientRect();
  const items = scroller.scrollTop ? [...scroller.querySelectorAll("li[id]")] : [];
  const first = items.find((item) => item.getBoundingClientRect().bottom > top);
  const offset = first?.getBoundingClientRect().top ?? 0;
  places.set(screen, { top: scroller.scrollTop, id: first?.id, offset });
}

/** @param {string} screen */
export function returnToPlace(screen) {
  const place = places.get(screen);
  if (!place) return;
  scroller.scrollTo(0, place.top);
  const item = place.id && document.getElementById(place.id);
  if (item) scroller.scrollBy(0, item.getBoundingClientRect().top - place.offset);
}
