import { once } from "node:events";
import { dirname, resolve } from "node:path";
import { Worker } from "node:worker_threads";
import { Failure, InputError } from "../../errors.js";
import type { Notebook } from "../../notebook/types.js";
import { packagePath } from "../../package-root.js";
import { inFolder } from "../in-folder.js";
import type { Source } from "../master.js";
import type { Question } from "../questions.js";
import type { Job, Marked } from "./marker.js";

export interface Heading {
  id: string;
  title: string;
  points: number;
  java?: Question["java"];
}

export type Opening = { questions: Heading[] } | { refusal: string; isInput: boolean };

/** The stack is large so that the sandbox's own is the first to fill. */
const resourceLimits = { stackSizeMb: 64, maxOldGenerationSizeMb: 1024 };

/** A marker on a thread of its own, which is replaced if a hand-in ends it. */
export class MarkerThread {
  private worker?: Worker;
  private readonly workerData: Source;

  constructor(notebook: Notebook, path: string, seconds: number, isPartial?: boolean) {
    this.workerData = { notebook, path, absolute: resolve(path), seconds, isPartial };
  }

  /** Runs the master, and gives its questions. */
  async start(): Promise<Heading[]> {
    const { workerData } = this;
    this.worker = new Worker(packagePath("dist/marker.js"), { workerData, resourceLimits });
    const [opening] = (await once(this.worker, "message")) as [Opening];
    if ("questions" in opening) return opening.questions;
    throw new (opening.isInput ? InputError : Failure)(opening.refusal);
  }

  async mark(job: Job): Promise<Marked> {
    this.worker!.postMessage(job);
    try {
      return (await once(this.worker!, "message"))[0];
    } catch (error) {
      await this.start();
      return { problem: `cannot mark ${job.file}: ${(error as Error).message}` };
    }
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }
}

export async function startAll(threads: MarkerThread[], path: string): Promise<Heading[]> {
  const started = (): Promise<Heading[][]> => Promise.all(threads.map((one) => one.start()));
  return (await inFolder(dirname(path), started))[0];
}
