/** The oldest browsers supported, by their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = {
  chrome: "111",
  edge: "111",
  firefox: "115",
  safari: "16",
  safari_ios: "16",
};

/** Scripts and styles are both rewritten into syntax that these understand. */
export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace("safari_", "") + version,
);
