// The dice land, so that a roll shows even when it equals the one before. Each frame of an
// animation costs the main thread, so there is one, and it is short.
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const LANDING = [
  { transform: "translateY(-10px)", opacity: 0.4 },
  { transform: "none", opacity: 1 },
];

export function land() {
  if (stillness.matches) return;
  document.getElementById("thrown")?.animate(LANDING, { duration: 110, easing: "ease-in" });
}
