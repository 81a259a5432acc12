// Offers an update that is ready. A reload follows only the tap that asked for it, and only soon.
import { dialog } from "./regions.js";

const PATIENCE_MS = 4000;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {ServiceWorkerRegistration} registration */
function update({ waiting }) {
  if (!waiting) return location.reload(); // another tab has applied it
  const button = byId("update-now");
  const reload = () => dialog.open || location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", reload);
  button.textContent = "Updating…";
  button.setAttribute("disabled", "");
  waiting.postMessage("update");
  setTimeout(() => {
    navigator.serviceWorker.removeEventListener("controllerchange", reload);
    byId("update-text").textContent = "The update has to wait. It starts at the next launch.";
    button.textContent = "Update now";
    button.removeAttribute("disabled");
  }, PATIENCE_MS);
}

/** @param {ServiceWorkerRegistration} registration */
export function offerUpdate(registration) {
  if (!registration.waiting || !registration.active) return;
  byId("update").hidden = false;
  byId("update-later").onclick = () => byId("update").setAttribute("hidden", "");
  byId("update-now").onclick = () => update(registration);
}
