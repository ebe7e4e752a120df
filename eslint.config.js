// Fails on a script that the browser in package.json's `browserslist` cannot run.
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// Chromium 79 has all of ES2019, and these.
const ALSO_KNOWN = ["class-instance-fields", "class-private-fields", "dynamic-import", "import-meta", "global-this", "numeric-separators"];
// eslint-plugin-compat cannot tell that a variable holds an element.
const NEWER_OF_ELEMENTS = ["replaceChildren", "checkVisibility", "getAnimations", "inert", "showPopover", "ariaCurrent", "ariaPressed", "ariaLabel", "ariaHidden", "ariaExpanded"];

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2019"],
  {
    languageOptions: { globals: { ...globals.browser, ...globals.audioWorklet } },
    settings: { "es-x": { aggressive: true } },
    rules: {
      ...Object.fromEntries(ALSO_KNOWN.map((feature) => [`es-x/no-${feature}`, "off"])),
      // A variable's `map` or `find` would be taken for an iterator's.
      ...Object.fromEntries(Object.keys(es.rules).filter((rule) => rule.startsWith("no-iterator-prototype")).map((rule) => [`es-x/${rule}`, "off"])),
      "no-restricted-properties": ["error", ...NEWER_OF_ELEMENTS.map((property) => ({ property }))],
      "no-restricted-syntax": ["error", { selector: "MethodDefinition > PrivateIdentifier.key", message: "Chromium 79 has no private methods." }],
      "no-undef": "error",
      "no-unused-vars": "error",
    },
  },
  { files: ["**/oldest.js"], ...es.configs["flat/restrict-to-es5"] },
];
