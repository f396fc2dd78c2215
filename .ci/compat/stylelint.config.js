// A browser that lacks one of these shows a page that works as well.
const enhancements = [
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.property.syntax",
  "properties.-webkit-tap-highlight-color",
  "properties.contain-intrinsic-size",
  "properties.content-visibility",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-wrap",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: enhancements, partialImplementation: true } }],
    // The plugin does not see nesting, which Safari 16.4 lacks.
    "max-nesting-depth": 0,
    // Safari before 26.2 drops the whole shorthand if it has a style, a colour or a thickness.
    "declaration-property-value-allowed-list": { "text-decoration": ["none", "underline", "line-through"] },
  },
};
