// Types into the Dice screen's line, at the caret. It only edits text; Python reads what that means.
const DICE = /(\d*)(dd?\d+|dF|d%)$/i;
// No key goes on with these, so a digit after one is a new number.
const COMPLETE = /([!)\]]|([kd][hl]|r[or]|min|[/<>=])\d+)$/i;
const WORDS = /\s*(at (least|most)|[da]c|\d+ rolls of|k[hl]|d[hl]|cs[<>=]+|\[[^\]]*\])\s*$/i;

/**
 * What the text before the caret becomes.
 * @type {(line: string, key: string) => string}
 */
function typed(line, key) {
  if (key === "erase") {
    const whole = [DICE, WORDS].find((ending) => ending.test(line.trimEnd())) ?? /.$/u;
    return line.trimEnd().replace(whole, "");
  }
  const [ending = "", count = "", die] = line.match(DICE) ?? [];
  if (die?.toLowerCase() === key.toLowerCase()) {
    return `${line.slice(0, -ending.length)}${Number(count || 1) + 1}${die}`;
  }
  if (key === "+" || key === "-") return line.replace(/[+-]$/, "") + key;
  if (!key.startsWith("d")) return line + (die || COMPLETE.test(line) ? "+" : "") + key;
  const atStart = /(^|[-+*(,;]|rolls of|vs)\s*$/i.test(line);
  const inCount = /(^|[-+*(,;]|rolls of|vs)\s*\d+$/i.test(line);
  return line + (inCount ? "" : atStart ? "1" : "+1") + key;
}

/**
 * The text on each side of where a key belongs: not inside dice, a target or a comment.
 * @type {(before: string, after: string, key: string) => [string, string]}
 */
function placed(before, after, key) {
  const isDigit = /^\d$/.test(key);
  if (key === "erase") return [before, after];
  const tail = before.match(
    isDigit ? /\s+#.*$/ : /(\s+(at least|at most|[da]c)\s*\d+)?(\s+#.*)?$/i,
  );
  if (tail?.[0]) {
    // A number that was there already is a modifier, and not the count of these dice.
    const start = before.slice(0, tail.index);
    return [key.startsWith("d") ? start.replace(/[-+*]\d+$/, "$&+") : start, tail[0] + after];
  }
  const rest = !isDigit && /[\dd]$/i.test(before) ? (after.match(/^[\dd%f]*/i)?.[0] ?? "") : "";
  return [before + rest, after.slice(rest.length)];
}

/** @type {(before: string, after: string, key: string) => [string, string]} */
function edited(before, after, key) {
  if (key === "clear") return ["", ""];
  const [start, end] = placed(before, after, key);
  const touches = /^[\dd]/i.test(end);
  if (touches && key === "erase") return [start.slice(0, -1), end];
  if (touches && /^\d$/.test(key)) return [start + key, end];
  return [typed(start, key), touches && key.startsWith("d") ? `+${end}` : end];
}

export function listenToKeypad() {
  const form = document.getElementById("dice-form");
  // The line as it was when the caret was last put in it. Any other is added to at its end.
  /** @type {string | null} */
  let aimedAt = null;
  for (const type of ["focusin", "input"]) {
    form?.addEventListener(type, ({ target }) => {
      if (target instanceof HTMLInputElement) aimedAt = target.value;
    });
  }
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".bar, .real")) aimedAt = null;
  });
  form?.addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key");
    const field = form.querySelector("input");
    if (!key || !field) return;
    const { value, selectionStart, selectionEnd } = field;
    const isAimed = aimedAt === value;
    const [from, to] = isAimed
      ? [selectionStart ?? 0, selectionEnd ?? 0]
      : [value.length, value.length];
    const beginsAnew = !isAimed && "rolled" in field.dataset && /^[d\d]/.test(key);
    /** @type {[string, string]} */
    const sides = beginsAnew ? ["", ""] : [value.slice(0, from), value.slice(to)];
    const [before, after] = key === "erase" && from < to ? sides : edited(...sides, key);
    field.value = before + after;
    field.setSelectionRange(before.length, before.length);
    field.removeAttribute("data-rolled");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (!after) field.scrollLeft = field.scrollWidth;
  });
}
