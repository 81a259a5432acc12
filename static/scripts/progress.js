// How far the launch has come, and a watchdog that only silence trips.
const SILENCE_MS = 45_000;
const root = document.documentElement;
const bar = document.getElementById("progress");
let watchdog;

export function showStatus(text) {
  for (const status of document.querySelectorAll("[data-status]")) status.textContent = text;
}

function advance(share) {
  if (root.dataset.state === "ready") return;
  bar.value = Math.max(bar.value, share);
  showStatus(`Loading Python… ${Math.round(bar.value * 100)}%`);
  clearTimeout(watchdog);
  watchdog = setTimeout(() => window.failure.failToStart("loading stalled"), SILENCE_MS);
}

export function showProgress() {
  advance(0.05);
  addEventListener("launch:progress", ({ detail }) => advance(detail));
}

export function finish() {
  clearTimeout(watchdog);
  document.getElementById("failure").hidden = true; // a stalled download can still come through
  root.dataset.state = "ready";
}
