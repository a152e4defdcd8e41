// The cell compiler as one file, so that the kernel can load it from its code cache.
export { Cells } from "../cells/cells.js";
export { Tracebacks } from "../cells/traceback.js";
