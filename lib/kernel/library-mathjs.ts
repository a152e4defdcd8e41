// In Node, the library's import of mathjs is compiled to this file. A notebook's cells and the
// library then load one copy between them, from the code cache.
import { quickMathjs } from "./quick-mathjs.js";

export default quickMathjs();
