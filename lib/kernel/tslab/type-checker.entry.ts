// The process that holds TypeScript for one kernel. It answers in order, and ends with the kernel.
// Usage: type-checker.js [--javascript]
import type * as TslabExecutor from "tslab/dist/executor.js";
import type * as TslabJupyter from "tslab/dist/jupyter.js";
import type { Answer, Question } from "../checks/check.js";
import { saveCodeCaches } from "../code-cache.js";
import { readCellSyntax } from "./cell-syntax.js";
import { Compiler } from "./compiler.js";
import { tslabModule } from "./modules.js";

const isJavaScript = process.argv[2] === "--javascript";
const compiler = new Compiler(isJavaScript);

// Jupyter may signal the kernel's whole process group.
process.on("SIGINT", () => {});
process.on("message", (question: Question) => {
  let answer: Answer;
  try {
    answer = { value: valueFor(question) };
  } catch (error) {
    answer = { crash: String(error) };
  }
  // Before the answer, since the kernel may be ended straight after it.
  if (question.type === "check") saveCodeCaches();
  process.send?.(answer);
});

function valueFor({ type, code, context, cursor }: Question): object {
  if (type === "check") return compiler.check(code, context);
  if (type === "warm_up") return compiler.warmUp(code, context);
  const { JupyterHandlerImpl } = tslabModule<typeof TslabJupyter>("jupyter");
  const helper = compiler.helperFor(context) as TslabExecutor.Executor;
  const tslab = new JupyterHandlerImpl(helper, isJavaScript);
  if (type === "is_complete_request") {
    const found = tslab.handleIsComplete({ code });
    const isInvalid =
      found.status === "complete" && readCellSyntax(code, isJavaScript).errors.length > 0;
    return isInvalid ? { status: "invalid" } : found;
  }
  // The protocol counts characters, and TypeScript counts an emoji as two.
  const cursor_pos = [...code].slice(0, cursor).join("").length;
  if (type === "inspect_request") return tslab.handleInspect({ code, cursor_pos, detail_level: 0 });
  const found = tslab.handleComplete({ code, cursor_pos });
  const inCharacters = (offset: number): number => [...code.slice(0, offset)].length;
  return {
    ...found,
    cursor_start: inCharacters(found.cursor_start),
    cursor_end: inCharacters(found.cursor_end),
  };
}
