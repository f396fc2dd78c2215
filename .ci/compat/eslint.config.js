import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

// The first knows the browsers' APIs, the second the language. They all have ES2023.
export default [compat.configs["flat/recommended"], es.configs["flat/restrict-to-es2023"]];
