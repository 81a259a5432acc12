// Shows the parts of the page that apply, so that screens and tabs switch before Python is ready.

/** The open screen, and the play screen that is open or was last. */
export const place = { screen: "", game: "" };

/** @param {string} name */
function valueNamed(name) {
  if (name === "screen" || name === "game") return place[name];
  const ticked = document.querySelector(`[name="${name}"]:checked`);
  return ticked instanceof HTMLInputElement ? ticked.value : "";
}

/** @param {string} test */
function holds(test) {
  const [name = "", values = ""] = test.split("=");
  return values.split(",").includes(valueNamed(name));
}

/**
 * data-when="a=1,2&b=|c=3" shows an element if a is 1 or 2 and b is not ticked, or if c is 3.
 * @param {ParentNode} within
 */
export function showWhatApplies(within = document) {
  for (const element of within.querySelectorAll("[data-when]")) {
    const choices = element.getAttribute("data-when")?.split("|") ?? [];
    element.toggleAttribute("hidden", !choices.some((all) => all.split("&").every(holds)));
  }
}
