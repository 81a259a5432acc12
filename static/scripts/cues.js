// Marks each `data-scrolls` element with where it has more to show, for the styles to point out.
const SLACK_PX = 4;
let due = false;

/** @param {HTMLElement} box */
function moreIn(box) {
  if (box.dataset.scrolls === "sideways") {
    return box.scrollWidth - box.clientWidth - box.scrollLeft > SLACK_PX ? "right" : "";
  }
  if (box.scrollHeight - box.clientHeight - box.scrollTop > SLACK_PX) return "below";
  return box.scrollTop > SLACK_PX ? "above" : "";
}

function mark() {
  due = false;
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-scrolls]")]);
  const found = boxes.map(moreIn); // all are measured before any is changed
  for (const [at, box] of boxes.entries()) {
    if ((box.dataset.more ?? "") !== found[at]) box.dataset.more = found[at];
  }
}

export function refreshCues() {
  if (!due) requestAnimationFrame(mark);
  due = true;
}

/** @param {HTMLElement | null} box */
export function rewind(box) {
  if (box?.dataset.more) box.scrollTo(0, 0); // only then, since it forces a layout
}

export function watchScrolling() {
  addEventListener("scroll", refreshCues, true);
  const sizes = new ResizeObserver(refreshCues);
  for (const box of document.querySelectorAll("[data-scrolls]")) sizes.observe(box);
}
