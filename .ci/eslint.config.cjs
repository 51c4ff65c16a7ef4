const { configs } = require("@eslint/js");

// The type checker knows the browser's globals, so it is the one to find undefined names.
module.exports = [{ rules: { ...configs.recommended.rules, "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
