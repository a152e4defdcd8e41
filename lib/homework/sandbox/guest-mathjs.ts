// In the sandbox, the library's import of mathjs is compiled to this file. As code it would be
// half of the memory that is put back for every answer, so it stays text until a cell wants it.
// @ts-expect-error TypeScript knows nothing of text imports.
import source from "mathjs/lib/browser/math.js" with { type: "text" };

const loaded = { exports: {} };
new Function("module", "exports", source)(loaded, loaded.exports);

export default loaded.exports;
