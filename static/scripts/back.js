// A sheet or the large view has its own entry in the browser's history, so Back closes only it.
// Closing a sheet any other way leaves that entry spent, and Back then passes over it.
let onSheetEntry = history.state === "sheet";
let address = location.hash;

/** @param {"sheet" | null} state */
function arrived(state) {
  onSheetEntry = state === "sheet";
  address = location.hash;
}

export function addSheetEntry() {
  if (history.state !== "sheet") history.pushState("sheet", "");
  arrived("sheet");
}

/**
 * @param {string} hash
 * @param {"push" | "replace"} how
 */
export function setAddress(hash, how) {
  if (how === "push" && !onSheetEntry) history.pushState(null, "", hash);
  else history.replaceState(how === "replace" ? history.state : null, "", hash);
  arrived(history.state);
}

/** @param {() => boolean} leave Leaves a sheet or the large view, and says whether one was open. */
export function leaveOnBack(leave) {
  addEventListener("popstate", () => {
    const left = onSheetEntry && history.state !== "sheet" && location.hash === address;
    arrived(history.state);
    if (left && !leave()) history.back();
  });
}
