import type { MessagePort } from "node:worker_threads";
import type * as TslabJupyter from "tslab/dist/jupyter.js";
import type { Order, Report, ServerSettings } from "../server/between-threads.js";
import { readCellSyntax } from "./cell-syntax.js";
import type { Publish } from "./outputs.js";
import { Session } from "./session.js";
import { tslabModule } from "./typescript.js";

/** Does on tslab what the server's thread asks. */
export function answerRequests(
  server: MessagePort,
  { isJavaScript, runningCell }: ServerSettings,
): void {
  const session = new Session(isJavaScript);
  const { JupyterHandlerImpl } = tslabModule<typeof TslabJupyter>("jupyter");
  const tslab = new JupyterHandlerImpl(session.executor, isJavaScript);
  const report = (message: Report): void => server.postMessage(message);
  let cellId = 0;

  async function execute({ id, content, tags, parent }: Order): Promise<object> {
    const { code, silent, store_history, user_expressions } = content;
    const publish: Publish = (type, content) => silent || report({ parent, type, content });
    cellId = id;
    session.onRunning = (isRunning) => Atomics.store(runningCell, 0, isRunning ? id : 0);
    const counts = !silent && store_history !== false;
    const reply = await session.execute(`${code}`, tags, publish, counts);
    if (reply.status === "error") return reply;
    const values = [];
    for (const [name, expression] of Object.entries(user_expressions ?? {})) {
      values.push([name, await session.evaluate(`${expression}`)]);
    }
    return { ...reply, user_expressions: Object.fromEntries(values) };
  }

  function answer(order: Order): object | Promise<object> {
    if (order.type === "execute_request") return execute(order);
    const code = String(order.content.code);
    if (order.type === "is_complete_request") {
      const found = tslab.handleIsComplete({ code });
      const isInvalid =
        found.status === "complete" && readCellSyntax(code, isJavaScript).errors.length > 0;
      return isInvalid ? { status: "invalid" } : found;
    }
    // The protocol counts characters, and TypeScript counts an emoji as two.
    const cursor_pos = [...code].slice(0, Number(order.content.cursor_pos)).join("").length;
    if (order.type === "inspect_request")
      return tslab.handleInspect({ code, cursor_pos, detail_level: 0 });
    const found = tslab.handleComplete({ code, cursor_pos });
    const inCharacters = (offset: number): number => [...code.slice(0, offset)].length;
    return {
      ...found,
      cursor_start: inCharacters(found.cursor_start),
      cursor_end: inCharacters(found.cursor_end),
    };
  }

  server.on("message", async (order: Order) => {
    // A timer that a cell left running must not keep the kernel alive.
    if (order.type === "exit") process.exit();
    if (order.type === "interrupt") return order.id === cellId && session.interrupt();
    try {
      report({ id: order.id, reply: { ...(await answer(order)) } });
    } catch (error) {
      const { name: ename, message: evalue } = error as Error;
      report({ id: order.id, reply: { status: "error", ename, evalue, traceback: [] } });
    }
  });
  session.warmUp();
}
