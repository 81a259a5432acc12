// An open sheet has an entry of its own in the browser's history, so that Back closes only it.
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

/**
 * @param {HTMLDialogElement} dialog
 * @param {() => void} leave
 */
export function leaveSheetOnBack(dialog, leave) {
  addEventListener("popstate", () => {
    const left = onSheetEntry && history.state !== "sheet" && location.hash === address;
    arrived(history.state);
    if (left && dialog.open) leave();
    else if (left) history.back();
  });
}
