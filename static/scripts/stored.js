// A first look at storage, before Python has started. Python checks it, and reports any fault.
export const PREFIX = "strokeofluck:";
const FIRST = "first";

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} store
 */
export function storedText(name, store = "localStorage") {
  try {
    return window[store].getItem(PREFIX + name) ?? "";
  } catch {
    return "";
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
    return {};
  }
}

/** This tab's, or else the one that was opened last. */
export const openCampaign = () =>
  storedText("campaign", "sessionStorage") || storedText("campaign") || FIRST;

/** @param {string} campaign */
export const playOf = (campaign) => (campaign === FIRST ? "play" : `play-${campaign}`);

/** @param {string} campaign */
export function settingsOf(campaign) {
  const table = stored("table");
  const others = Array.isArray(table.other_campaigns) ? table.other_campaigns : [];
  return (others.find((each) => each?.id === campaign) ?? table).settings ?? {};
}
