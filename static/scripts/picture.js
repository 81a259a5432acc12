// A picture of the play screens, which the next launch paints before Python has started.
import { drawn } from "./regions.js";

const PREFIX = "strokeofluck:";
const regions = [...document.querySelectorAll("[data-pictured]")];
let kept = "";

/** @param {string} name */
function storedText(name) {
  try {
    return localStorage.getItem(PREFIX + name) ?? "";
  } catch {
    return ""; // Python reports blocked storage
  }
}

/**
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function stored(name) {
  try {
    return JSON.parse(storedText(name)) ?? {};
  } catch {
    return {}; // Python reports damage
  }
}

/** A picture is true only of the build and the data that it was drawn from. Empty with no data. */
function stamp() {
  const data = storedText("table") + storedText("play") + storedText("screen");
  let hash = 0;
  for (let at = 0; at < data.length; at++) hash = (Math.imul(hash, 31) + data.charCodeAt(at)) | 0;
  return data && `${document.documentElement.dataset.build} ${hash}`;
}

/** Returns whether the page now shows what is stored. */
export function paintPicture() {
  const picture = stored("picture");
  const wanted = stamp();
  if (picture.stamp !== wanted) return !wanted;
  for (const region of regions) {
    const markup = picture.regions?.[region.id];
    if (typeof markup !== "string") return false;
    region.innerHTML = markup;
    drawn.set(region.id, markup);
  }
  return true;
}

export function keepPicture() {
  const markup = Object.fromEntries(regions.map(({ id }) => [id, drawn.get(id)]));
  const picture = { stamp: stamp(), regions: markup };
  const text = JSON.stringify(picture);
  if (!picture.stamp || text === kept) return;
  kept = text;
  try {
    localStorage.setItem(`${PREFIX}picture`, text);
  } catch {
    // There is no room, and the next launch does without.
  }
}
