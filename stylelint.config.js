// Fails on a style that the browser in package.json's `browserslist` does not know.
// One plugin goes by MDN's tables and the other by caniuse's, and each finds what the other misses.

// A browser that skips these loses only a tint.
const HARMLESS = ["properties.accent-color", "properties.color-scheme", "properties.forced-color-adjust", "at-rules.media.forced-colors"];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true }],
    "declaration-property-value-disallowed-list": { "overflow-wrap": ["anywhere"], "/^overflow(-[xy])?$/": ["clip"] },
  },
};
