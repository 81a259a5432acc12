// The large view, for a phone that lies in the middle of the table. The styles do the rest.
const root = document.documentElement;

export const isLarge = () => "large" in root.dataset;

/** @param {boolean} wanted */
export function showLarge(wanted) {
  root.toggleAttribute("data-large", wanted);
}
