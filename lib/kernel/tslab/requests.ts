import type { MessagePort } from "node:worker_threads";
import type { Order, Report, ServerSettings } from "../server/between-threads.js";
import type { Publish } from "./outputs.js";
import { Session } from "./session.js";

/** Does on tslab what the server's thread asks. */
export function answerRequests(
  server: MessagePort,
  { isJavaScript, isOurRunner, runningCell }: ServerSettings,
): void {
  const session = new Session(isJavaScript);
  const report = (message: Report): void => server.postMessage(message);
  let cellId = 0;
  let takeLine: (line: string) => void = () => {};

  async function execute({ id, content, tags, parent }: Order): Promise<object> {
    const { code, silent, store_history, user_expressions, allow_stdin } = content;
    const publish: Publish = (type, content) => silent || report({ parent, type, content });
    cellId = id;
    session.onRunning = (isRunning) => Atomics.store(runningCell, 0, isRunning ? id : 0);
    const askForLine = (): Promise<string> => {
      report({ id, wantsLine: true });
      return new Promise((resolve) => (takeLine = resolve));
    };
    const reply = await session.execute({
      code: `${code}`,
      tags,
      publish,
      counts: !silent && store_history !== false,
      askForLine: allow_stdin ? askForLine : undefined,
    });
    if (!isOurRunner) session.checks.warmUpInPause();
    if (reply.status === "error") return reply;
    const values = [];
    for (const [name, expression] of Object.entries(user_expressions ?? {})) {
      values.push([name, await session.evaluate(`${expression}`)]);
    }
    return { ...reply, user_expressions: Object.fromEntries(values) };
  }

  function answer(order: Order): object | Promise<object> {
    if (order.type === "execute_request") return execute(order);
    const { code, cursor_pos } = order.content;
    return session.checks.reply(order.type, String(code), Number(cursor_pos));
  }

  server.on("message", async (order: Order) => {
    // A timer that a cell left running must not keep the kernel alive.
    if (order.type === "exit") process.exit();
    if (order.type === "interrupt") return order.id === cellId && session.interrupt();
    if (order.type === "line") return order.id === cellId && takeLine(`${order.content.value}`);
    try {
      report({ id: order.id, reply: { ...(await answer(order)) } });
    } catch (error) {
      const { name: ename, message: evalue } = error as Error;
      report({ id: order.id, reply: { status: "error", ename, evalue, traceback: [] } });
    }
  });
  // Our own runner may bring no new cell at all, and has other notebooks for the other cores.
  if (!isOurRunner) session.checks.warmUp();
}
