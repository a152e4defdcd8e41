// tslab's server, with types for the parts that it declares private.
import type { Executor } from "tslab/dist/executor.js";
import type { Socket } from "zeromq";
import { tslabModule } from "./typescript.js";

export interface Message {
  header: { msg_type: string };
  parent: object;
  metadata: Record<string, unknown>;
  content: Record<string, unknown>;
  createReply(): Message;
  signAndSend(key: string, socket: Socket): void;
}
export interface Handler {
  handleKernel(): { language_info: object };
  handleComplete(request: object): { cursor_start: number; cursor_end: number };
  handleInspect(request: object): object;
}
export interface ZmqServer {
  handler: Handler;
  connInfo: { key: string; transport: string; ip: string };
  shell: Socket;
  iopub: Socket;
  control: Socket;
  init(): Promise<void>;
  handleShellMessage(socket: Socket, ...frames: Buffer[]): Promise<void>;
  publishStatus(state: string, request: Message): void;
  close(): void;
}
export const tslab = tslabModule<{
  ZmqServer: new (handler: Handler, connectionFile: string | number) => ZmqServer;
  JupyterHandlerImpl: new (executor: Executor, isJavaScript: boolean) => Handler;
}>("jupyter");
