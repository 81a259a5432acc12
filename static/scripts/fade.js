// The dice fade in, so that a roll shows even when it equals the one before. Each frame of an
// animation costs the main thread, so there is one, and it is short.
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function fadeDiceIn() {
  if (!stillness.matches) document.getElementById("thrown")?.animate({ opacity: [0.2, 1] }, 90);
}
