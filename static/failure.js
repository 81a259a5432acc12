// Says why the page cannot start. A plain script in old syntax, so it runs where modules do not.
(function () {
  var root = document.documentElement;

  function fail(text) {
    if (root.getAttribute("data-state") === "failed") return;
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", function () { fail(text); });
      return;
    }
    root.setAttribute("data-state", "failed");
    document.getElementById("failure-text").textContent = text;
    document.getElementById("failure").hidden = false;
    document.getElementById("reload").onclick = function () { location.reload(); };
  }

  function obstacle() {
    if (!root.getAttribute("data-build")) {
      return "This is the source of Stroke of Luck, served without its build. " +
        "Run “make serve” in the checkout, or publish what “strokeofluck build DIR” writes.";
    }
    if (location.protocol === "file:") {
      return "A browser will not run this page from a file. " +
        "Run “strokeofluck serve”, or put the folder on a web host.";
    }
    if (typeof WebAssembly !== "object") {
      return "Stroke of Luck needs WebAssembly, which is missing or turned off here. " +
        "On an iPhone, exclude this site from Lockdown Mode. Otherwise, try another browser.";
    }
    return "";
  }

  function failToStart(cause) {
    if (window.failure.obstacle || root.getAttribute("data-state") === "ready") return;
    fail("Python could not start (" + cause + "). Check your connection and reload. " +
      "It needs Safari 16.4, Chrome 112, Firefox 121 or newer. Your saved data is untouched.");
  }

  window.failure = { obstacle: obstacle(), fail: fail, failToStart: failToStart };
  if (window.failure.obstacle) fail(window.failure.obstacle);

  addEventListener("error", function (event) {
    if (event.target.tagName === "SCRIPT") failToStart("a script did not load");
    else if (event.filename && event.filename.indexOf(location.origin) === 0) {
      failToStart(event.message);
    }
  }, true);
})();
