// Run it by `npm run check`, which first writes the declarations that two of these rules read.

import css from "@eslint/css";
import js from "@eslint/js";
import es from "eslint-plugin-es-x";
import globals from "globals";
import * as scripts from "./tools/pages/script-rules.js";
import * as styles from "./tools/pages/style-rules.js";

const MARK = "CallExpression[callee.name=/^n?_$/]";

export default [
  { ignores: [".venv", "build"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/static/**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { scripts },
    rules: {
      "scripts/typed-messages": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `${MARK}:not([arguments.0.type=Literal])`,
          message: "Write the sentence here, or it is not extracted for translation.",
        },
        {
          selector:
            "CallExpression[callee.name=_][arguments.1][arguments.1.type!=ObjectExpression]",
          message: "Name each value here, so that tsc sees which keys the sentence needs.",
        },
        {
          selector: `${MARK}:not(:function *)`,
          message: "No language is loaded yet when a module starts. Put this in a function.",
        },
      ],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/no-empty-blocks": "error", "css/no-invalid-at-rules": "error" },
  },

  // The phone's, the TV's and the owner's pages run on Chromium 68 and iOS 12.
  {
    files: ["firmware_py/**/*.js"],
    languageOptions: { ecmaVersion: 2019 },
    plugins: { es },
    rules: {
      "scripts/oldest-browsers": "error",
      "es/no-regexp-lookbehind-assertions": "error",
    },
  },
  {
    files: ["firmware_py/**/loading.js"],
    languageOptions: { ecmaVersion: 3, sourceType: "script" },
  },
  {
    files: ["firmware_py/**/static/**/*.css", "firmware_py/liftboy/stats/*.css"],
    plugins: { styles },
    rules: { "styles/oldest-browsers": "error" },
  },
];
