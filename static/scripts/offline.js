// The page's side of the service worker, and installing to the home screen.
import { showStatus } from "./progress.js";
import { offerUpdate } from "./update_notice.js";
import { workers } from "./workers.js";

const byId = (id) => document.getElementById(id);
const NOT_STORED = "Not stored for offline use yet. Reload when you have a connection.";

function watch(registration) {
  registration.installing?.addEventListener("statechange", ({ target }) => {
    if (target.state === "installed") offerUpdate(registration);
    if (target.state === "redundant" && !registration.active) showStatus(NOT_STORED);
  });
}

// Called once Python is ready, so that the worker finds the runtime in the HTTP cache.
export async function storeForOffline() {
  if (!isSecureContext) return showStatus("Ready. Offline use needs https.");
  showStatus("Ready. Storing for offline use…");
  try {
    workers().onmessage = ({ data: { stored, declined } }) => {
      if (declined) return;
      if (stored) document.documentElement.dataset.offline = "ready";
      showStatus(stored ? "Ready for offline use." : NOT_STORED);
    };
    const registration = await workers().register("sw.js");
    registration.onupdatefound = () => watch(registration);
    watch(registration);
    offerUpdate(registration);
    (await workers().ready).active.postMessage("check");
    // An installed app can stay open for weeks without a launch.
    const look = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", look);
    look();
  } catch {
    showStatus("Ready. This browser would not store the app for offline use.");
  }
}

export function offerInstall() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    byId("install").hidden = false;
    byId("install").onclick = () => {
      byId("install").hidden = true;
      event.prompt();
    };
  });
}
