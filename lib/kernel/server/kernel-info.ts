import { compilerVersion } from "../tslab/modules.js";

/** What tslab says of itself, known without waiting for it to load. */
export function kernelInfo(isJavaScript: boolean): object {
  const name = isJavaScript ? "javascript" : "typescript";
  const particulars = isJavaScript
    ? { version: process.versions.node, file_extension: ".js" }
    : {
        version: compilerVersion(),
        file_extension: ".ts",
        codemirror_mode: { mode: "typescript", name: "javascript", typescript: true },
      };
  return {
    protocol_version: "5.3",
    implementation: isJavaScript ? "jslab" : "tslab",
    implementation_version: "1.0.0",
    banner: isJavaScript ? "JavaScript" : "TypeScript",
    language_info: { name, mimetype: `text/${name}`, ...particulars },
  };
}
