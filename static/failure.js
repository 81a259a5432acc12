// Says why the page cannot start. A plain script in older syntax, so it runs where modules do not.
{
  const root = document.documentElement;
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));

  /** A wrong file may have been cached, and a reload alone would use it again. */
  const reloadAfresh = () => {
    byId("reload").textContent = "Reloading…";
    const files = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
    const fetched = [...files].map((url) =>
      fetch(url, { cache: "reload" })
        .then((response) => response.blob())
        .catch(() => null),
    );
    const patience = new Promise((resolve) => setTimeout(resolve, 20000));
    Promise.race([Promise.all(fetched), patience]).then(() => location.reload());
  };

  /** @param {string} text */
  const fail = (text) => {
    if (root.dataset.state === "failed") return;
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => fail(text));
      return;
    }
    root.dataset.state = "failed";
    byId("failure-text").textContent = text;
    byId("failure").hidden = false;
    byId("reload").addEventListener("click", reloadAfresh, { once: true });
  };

  const obstacle = () => {
    if (!root.dataset.build) {
      return "This is the source of Stroke of Luck, served without its build. Run “make serve” in the checkout, or publish what “strokeofluck build DIR” writes.";
    }
    if (location.protocol === "file:") {
      return "A browser will not run this page from a file. Run “strokeofluck serve”, or put the folder on a web host.";
    }
    if (typeof WebAssembly !== "object") {
      return "Stroke of Luck needs WebAssembly, which is missing or turned off here. On an iPhone, exclude this site from Lockdown Mode. Otherwise, try another browser.";
    }
    return "";
  };

  /** @param {string} cause */
  const failToStart = (cause) => {
    if (window.failure.obstacle || root.dataset.state === "ready") return;
    fail(
      `Python could not start (${cause}). Check your connection and reload. It needs Safari 16.4, Chrome 112, Firefox 121 or newer. Your saved data is untouched.`,
    );
  };

  window.failure = { obstacle: obstacle(), failToStart };
  if (window.failure.obstacle) fail(window.failure.obstacle);

  addEventListener(
    "error",
    ({ target, filename, message }) => {
      if (target instanceof HTMLScriptElement) failToStart("a script did not load");
      else if (String(filename).startsWith(location.origin)) failToStart(message);
    },
    true,
  );
}
