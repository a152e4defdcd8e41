import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Failure } from "../errors.js";
import { prepareJdk, type Launch } from "./jdk.js";
import type { Compiled, CompileRequest, Outline, Ran, RunRequest } from "./protocol.js";
import { temporaryFolder } from "./temporary.js";

export const MEGABYTES = 512;
const REPLY = "\u0001";
// A check is too short for the optimising compiler or a parallel collector to pay.
const flags = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  `-Xmx${MEGABYTES}m`,
];

interface Process {
  /** Gives nothing if the JVM has ended. */
  ask(request: object): Promise<unknown>;
  end(): Promise<string>;
}

/** One JVM, which compiles and runs. If their code ends it, another takes over. */
export class Jvm {
  /** Its working folder, so that a file which their code writes is not left behind. */
  private readonly folder = temporaryFolder(join(tmpdir(), "workbook-java-"));
  private process?: Process;
  private compiled?: CompileRequest;
  private isClosed = false;

  outline(source: string): Promise<Outline> {
    return this.demand({ outline: source });
  }

  compile(request: CompileRequest): Promise<Compiled> {
    return this.demand((this.compiled = request));
  }

  async run(request: RunRequest): Promise<Ran | undefined> {
    if (!this.process) await this.compile(this.compiled!);
    const ran = (await this.process!.ask(request)) as Ran | undefined;
    if (!ran || ran.isLast) await this.end();
    return ran;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.end();
    this.folder.remove();
  }

  private async demand<Reply>(request: object): Promise<Reply> {
    if (this.isClosed) throw new Failure("Java was stopped.");
    this.process ??= start(await prepareJdk(this.folder.path), this.folder.path);
    const reply = await this.process.ask(request);
    if (reply) return reply as Reply;
    throw new Failure(`Java stopped before it had read the file. ${await this.end()}`);
  }

  private async end(): Promise<string | undefined> {
    const { process } = this;
    this.process = undefined;
    return process?.end();
  }
}

function start({ java, classPath }: Launch, cwd: string): Process {
  const child = spawn(java, [...flags, "-cp", classPath, "algorithms_workbook.Main"], { cwd });
  let complaint = "";
  let answer: (reply: unknown) => void = () => {};
  const note = (text: unknown): void => void (complaint = `${complaint}${text}`.slice(0, 400));
  child.on("error", note).stderr.on("data", note);
  child.stdin.on("error", () => {});
  createInterface({ input: child.stdout }).on("line", (line) =>
    line.startsWith(REPLY) ? answer(JSON.parse(line.slice(1))) : note(line && `${line}\n`),
  );
  let hasEnded = false;
  const ended = new Promise((resolve) => child.on("close", resolve)).then(() => {
    hasEnded = true;
    answer(undefined);
  });
  return {
    ask: (request) =>
      new Promise((resolve) => {
        if (hasEnded) return resolve(undefined);
        answer = resolve;
        child.stdin.write(`${JSON.stringify(request)}\n`);
      }),
    async end() {
      child.kill("SIGKILL");
      await ended;
      return complaint.trim().split("\n").slice(0, 2).join(" ");
    },
  };
}
