// Types into the Dice screen's line. It only edits text; Python reads what that means.

/**
 * @param {string} line
 * @param {string} key
 */
function typed(line, key) {
  if (key === "clear") return "";
  if (key === "erase") return line.replace(/(d\d+|dF|.)\s*$/iu, "");
  const [ending = "", count = "", die] = line.match(/(\d*)(d\d+|dF)$/i) ?? [];
  if (die?.toLowerCase() === key.toLowerCase()) {
    return `${line.slice(0, -ending.length)}${Number(count || 1) + 1}${die}`;
  }
  if (key === "+" || key === "-") return line.replace(/[+-]$/, "") + key;
  const atStart = /(^|[-+*(\s])$/.test(line);
  const inNumber = /(^|[-+*(\s])\d+$/.test(line);
  if (!key.startsWith("d")) return line + (die ? "+" : "") + key;
  return line + (inNumber ? "" : atStart ? "1" : "+1") + key;
}

export function listenToKeypad() {
  const form = document.getElementById("dice-form");
  // As on a calculator, dice or digits after a roll begin a new line.
  let rolled = true;
  for (const type of ["submit", "input"]) {
    form?.addEventListener(type, () => {
      rolled = type === "submit";
    });
  }
  form?.addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key");
    const field = form.querySelector("input");
    if (!key || !field) return;
    field.value = typed(rolled && /^[d\d]/.test(key) ? "" : field.value, key);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.scrollLeft = field.scrollWidth;
  });
}
