import { type ChildProcess, spawn } from "node:child_process";
import { packagePath } from "../../package-root.js";
import type { Answer, Question } from "./check.js";

// Optimising the compiler costs far more than a notebook's few cells win back.
const nodeFlags = ["--no-opt", "--min-semi-space-size=16"];

/** TypeScript, in a process that starts with the first question, and again if it has ended. */
export class CheckerProcess {
  private child?: ChildProcess;
  private readonly waiting: ((answer: Answer) => void)[] = [];
  // A cell may change these.
  private readonly place = { cwd: process.cwd(), env: { ...process.env } };

  constructor(private readonly isJavaScript: boolean) {}

  async ask<T extends object>(question: Question): Promise<T> {
    (this.child ??= this.start()).send(question, () => {});
    const answer = await new Promise<Answer>((resolve) => this.waiting.push(resolve));
    if ("crash" in answer) throw new Error(`The type checker failed: ${answer.crash}`);
    return answer.value as T;
  }

  private start(): ChildProcess {
    const script = packagePath("dist/type-checker.js");
    const flags = this.isJavaScript ? ["--javascript"] : [];
    const child = spawn(process.execPath, [...nodeFlags, script, ...flags], {
      ...this.place,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      windowsHide: true,
    });
    const ended = (crash: string): void => {
      if (this.child !== child) return;
      this.child = undefined;
      for (const resolve of this.waiting.splice(0)) resolve({ crash });
    };
    return child
      .on("message", (answer: Answer) => this.child === child && this.waiting.shift()?.(answer))
      .on("error", (error) => ended(error.message))
      .on("exit", (status, signal) => ended(`it ended with ${signal ?? `status ${status}`}`));
  }
}
