// The worker in which a page's cells run. Its first message brings the port to talk on, so a
// cell's own `postMessage` reaches nobody.
import { wellFormed } from "../../notebook/json.js";
import type { MimeBundle } from "../../notebook/types.js";
import type { RunRequest } from "./protocol.js";
import { nodeConsole } from "./worker/console.js";
import { functionConstructor } from "./worker/scripts.js";
import { Session } from "./worker/session.js";
import { printNodeStacks } from "./worker/stacks.js";

addEventListener("message", ({ ports: [port] }) => serve(port), { once: true });

function serve(port: MessagePort): void {
  const session = new Session((reply, ports = []) => port.postMessage(wellFormed(reply), ports));
  port.onmessage = ({ data }: MessageEvent<RunRequest>) => void session.execute(data);

  // Deep enough to reach the cell's own line from inside a library.
  Error.stackTraceLimit = 50;
  printNodeStacks();
  Object.assign(
    console,
    nodeConsole(() => session.outputs),
  );
  Object.assign(globalThis, {
    Function: functionConstructor,
    [Symbol.for("algorithms-workbook.display")]: (bundle: MimeBundle | Promise<MimeBundle>) =>
      session.outputs.display(bundle),
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    session.fail(event.error ?? event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    session.fail(event.reason);
  });
}
