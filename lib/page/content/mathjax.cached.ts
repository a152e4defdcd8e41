// MathJax as one file, so that it loads from the code cache.
export { liteAdaptor } from "mathjax-full/js/adaptors/liteAdaptor.js";
export { SerializedMmlVisitor } from "mathjax-full/js/core/MmlTree/SerializedMmlVisitor.js";
export { HTMLDocument } from "mathjax-full/js/handlers/html/HTMLDocument.js";
export { HTMLMathItem } from "mathjax-full/js/handlers/html/HTMLMathItem.js";
export { TeX } from "mathjax-full/js/input/tex.js";
export { AllPackages } from "mathjax-full/js/input/tex/AllPackages.js";
export { SVG } from "mathjax-full/js/output/svg.js";
