// ESLint checks every JavaScript file but those listed here, which are older than this check.

import js from "@eslint/js";
import globals from "globals";

const OLDER_FILES = [
  "src/factorcade/hosts/web/page/brush.js",
  "src/factorcade/hosts/web/page/bytes.js",
  "src/factorcade/hosts/web/page/clipboard.js",
  "src/factorcade/hosts/web/page/devices.js",
  "src/factorcade/hosts/web/page/frames.js",
  "src/factorcade/hosts/web/page/mirror.js",
  "src/factorcade/hosts/web/page/navigation.js",
  "src/factorcade/hosts/web/page/pads.js",
  "src/factorcade/hosts/web/page/painter.js",
  "src/factorcade/hosts/web/page/speaker.js",
  "src/factorcade/site/precompile.mjs",
  "src/factorcade/site/worker.js",
];

export default [
  { ignores: [".venv/", "build/", "dist/", ...OLDER_FILES] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // The oldest browsers must be able to read it, so that it can tell them that they are too old.
    files: ["src/factorcade/site/boot.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { $site: "readonly", $texts: "readonly" },
    },
    rules: { "no-var": "off" },
  },
];
