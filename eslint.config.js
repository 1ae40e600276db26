import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["foundry-module/**"],
    // Of Foundry's globals, only those that 13 and 14 both have and neither has deprecated.
    languageOptions: {
      globals: Object.fromEntries(
        [
          "canvas",
          "ChatMessage",
          "CONFIG",
          "foundry",
          "fromUuidSync",
          "game",
          "GURPS",
          "Hooks",
          "libWrapper",
          "ui",
        ].map((name) => [name, "readonly"]),
      ),
    },
  },
  {
    files: ["foundry-module/**"],
    ignores: ["**/game-aid/layout.js", "**/game-aid/v*/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "/v\\d+/", message: "Only game-aid/layout.js knows Game Aid's version." }] },
      ],
    },
  },
  // The stand-in defines the globals that it uses.
  { files: ["tests/**"], rules: { "no-undef": "off" } },
];
