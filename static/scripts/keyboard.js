// Keeps a sheet above an iPhone's keyboard, which shrinks only the visual viewport.
import { dialog } from "./regions.js";

export function followKeyboard() {
  const view = window.visualViewport;
  if (!view) return;
  const fit = () => {
    const isCovered = view.scale < 1.01 && innerHeight - view.height > 1; // and not just zoomed in
    const below = isCovered ? Math.max(0, innerHeight - view.height - view.offsetTop) : 0;
    dialog.style.setProperty("--below", `${below}px`);
    dialog.style.setProperty("--tallest", isCovered ? `${view.height}px` : "");
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}
