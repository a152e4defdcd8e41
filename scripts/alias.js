import { fileURLToPath } from "node:url";

const mathjs = import.meta.resolve("mathjs/number");

/** The library takes only the parser from here, and every command would wait for the rest. */
export const alias = { "mathjs/number": fileURLToPath(new URL("expression/parse.js", mathjs)) };
