// Brings a box back to its top. Asking where it is would force a layout, so scrolls are noted.
/** @type {WeakSet<EventTarget>} */
const scrolled = new WeakSet();

/** @param {string} id */
export function rewind(id) {
  const box = document.getElementById(id);
  if (box && scrolled.delete(box)) box.scrollTo(0, 0);
}

export function watchScrolling() {
  addEventListener("scroll", ({ target }) => target && scrolled.add(target), true);
}
