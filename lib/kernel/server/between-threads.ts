// What passes between the thread that talks to Jupyter and the one that runs cells.
import type { MessagePort } from "node:worker_threads";
import type { Signing } from "../wire.js";

export type Channel = "shell" | "control" | "iopub" | "stdin" | "hb";

/** Jupyter's connection file. Our own runner names only the channels it uses, with "*" for a port. */
export type Connection = Signing & { transport: string; ip: string } & {
  [channel in Channel as `${channel}_port`]?: number | "*";
};

export interface ServerSettings {
  toMain: MessagePort;
  connection: Connection;
  isOurRunner: boolean;
  isJavaScript: boolean;
  /** The id of the request whose cell has begun to run, else 0. The compiler is never stopped. */
  runningCell: Int32Array;
  /** 1 once the sockets are closed. */
  isClosed: Int32Array;
}

/** A request of Jupyter's, or `interrupt` or a typed `line` for the one with this id, or `exit`. */
export interface Order {
  id: number;
  type: string;
  content: Record<string, unknown>;
  tags: string[];
  /** Comes back with each output, which a timer may make long after the request is answered. */
  parent: object;
}

export type Report =
  | "exiting"
  | { id: number; reply: Record<string, unknown> }
  | { id: number; wantsLine: true }
  | { parent: object; type: string; content: object };
