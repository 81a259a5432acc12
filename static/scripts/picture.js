// A picture of the play screens, which the next launch paints before Python has started.
import { drawn } from "./regions.js";
import { openCampaign, PREFIX, playOf, stored, storedText } from "./stored.js";

const regions = [...document.querySelectorAll("[data-pictured]")];
let kept = "";

/**
 * A picture is true only of the build and the data that it was drawn from. Empty with no data.
 * @param {string} campaign
 */
function stamp(campaign) {
  const data = storedText("table") + storedText(playOf(campaign)) + storedText("screen");
  let hash = 0;
  for (let at = 0; at < data.length; at++) hash = (Math.imul(hash, 31) + data.charCodeAt(at)) | 0;
  return data && `${document.documentElement.dataset.build} ${campaign} ${hash}`;
}

/** Returns whether the page now shows what is stored. */
export function paintPicture() {
  const picture = stored("picture");
  const wanted = stamp(openCampaign());
  if (picture.stamp !== wanted) return !wanted;
  for (const region of regions) {
    const markup = picture.regions?.[region.id];
    if (typeof markup !== "string") return false;
    region.innerHTML = markup;
    drawn.set(region.id, markup);
  }
  return true;
}

/** @param {string} campaign */
export function keepPicture(campaign) {
  const markup = Object.fromEntries(regions.map(({ id }) => [id, drawn.get(id)]));
  const picture = { stamp: stamp(campaign), regions: markup };
  const text = JSON.stringify(picture);
  if (!picture.stamp || text === kept) return;
  kept = text;
  try {
    localStorage.setItem(`${PREFIX}picture`, text);
  } catch {
    // There is no room, and the next launch does without.
  }
}
