// Whether the oldest browsers that the box's pages serve have a feature, by MDN's data.

import { createRequire } from "node:module";

export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

// TVs keep the engine that they were sold with, and the oldest iPads in use stop at iOS 12.
const OLDEST = { chrome: ["Chromium", 68], safari_ios: ["iOS", 12] };

/** The browsers that lack it, in words; empty if none does. `prefixed` accepts its -webkit- form. */
export function lackedBy(feature, prefixed = false) {
  const support = feature?.__compat?.support;
  if (!support) return "";
  const has = (browser, version) =>
    [support[browser]].flat().some((entry) => {
      const since = parseFloat(String(entry.version_added).replace("≤", ""));
      const renamed = entry.alternative_name || entry.flags || (entry.prefix && !prefixed);
      return since <= version && !renamed && !(parseFloat(entry.version_removed) <= version);
    });
  return Object.entries(OLDEST)
    .filter(([browser, [, version]]) => !has(browser, version))
    .map(([, name]) => name.join(" "))
    .join(" and ");
}
