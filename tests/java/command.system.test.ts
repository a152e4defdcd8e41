import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { isRunning, patiently, sharedKernel } from "../kernel/support.js";
import { describeWith, jdk } from "../support/programs.js";
import { temporaryFolder, workbook, workbookScript } from "../support/workbook.js";
import { onPaper, queue, threeSteps } from "./plain.js";
import { folderWith, javac, release } from "./support.js";

const fourDiscs = (more = "") => onPaper("moveFourDiscs", more + threeSteps("moveThreeDiscs"));
const writingPid = (path) =>
  `try (java.io.Writer out = new java.io.FileWriter(${JSON.stringify(path)})) {
    out.write(java.lang.management.ManagementFactory.getRuntimeMXBean().getName());
  } catch (java.io.IOException error) {}`;
const STUCK = "new java.util.concurrent.Semaphore(0).acquireUninterruptibly();";
const pidIn = (path) => Number(/^\d+/.exec(readFileSync(path, "utf8"))[0]);

describeWith([jdk], "workbook java", () => {
  it("writes starters that compile for Java 8, and are not attempted", async () => {
    const cwd = temporaryFolder();
    await workbook(["java", "init", "."], { cwd });
    const names = readdirSync(cwd);
    const flags = release > 8 ? ["--release", "8"] : [];
    execFileSync(javac, [...flags, "-d", temporaryFolder(), ...names], { cwd, stdio: "pipe" });

    const { status, stdout } = await workbook(["java", "check", ".", "--format", "json"], { cwd });
    const { results } = JSON.parse(stdout);
    expect(results.map(({ verdict }) => verdict)).toEqual(Array(10).fill("not-attempted"));
    expect([status, readdirSync(cwd)]).toEqual([2, names]);
  });

  it("draws a wrong move in --output, and leaves nothing else, whatever their code writes", async () => {
    const pid = join(temporaryFolder(), "pid");
    const twice = "moveSingleDisc(from, spare, to);";
    const cwd = folderWith(fourDiscs(writingPid(pid) + writingPid("stray.txt") + twice));
    const { status } = await workbook(["java", "check", "Hanoi.java", "-o", "out.html"], { cwd });
    expect([status, readdirSync(cwd)]).toEqual([1, ["Hanoi.java", "out.html"]]);
    expect(readFileSync(join(cwd, "out.html"), "utf8")).toMatch(/Move 2.*<img/s);
    expect(isRunning(pidIn(pid))).toBe(false);
  });

  it("works on first use in an ASCII locale, and asks a shim for its JDK each time", async () => {
    const cwd = folderWith(queue());
    const bin = temporaryFolder();
    const shim = `#!/bin/sh\nexec "$CHOSEN" "$@"\n`;
    writeFileSync(join(bin, "javac"), shim, { mode: 0o755 });
    const env = { PATH: `${bin}:${process.env.PATH}`, JAVA_HOME: "", LANG: "C", LC_ALL: "C" };
    const XDG_CACHE_HOME = temporaryFolder();
    const check = (CHOSEN) =>
      workbook(["java", "check", "."], { cwd, env: { ...env, XDG_CACHE_HOME, CHOSEN } });
    expect((await check(javac)).stdout).toContain("Correct.");
    expect((await check("false")).stderr).toContain("did not work");
  });

  it("leaves no temporary folder after Ctrl+C", async () => {
    const [pid, TMPDIR] = [join(temporaryFolder(), "pid"), temporaryFolder()];
    const cwd = folderWith(fourDiscs(writingPid(pid) + STUCK));
    const env = { ...process.env, TMPDIR };
    const child = spawn(process.execPath, [workbookScript, "java", "check", "."], { cwd, env });
    onTestFinished(() => void child.kill());
    await vi.waitFor(() => pidIn(pid), patiently);
    const ours = () => readdirSync(TMPDIR).filter((name) => name.startsWith("workbook-java"));
    expect(ours()).toHaveLength(1);
    child.kill("SIGINT");
    expect([await once(child, "exit"), ours()]).toEqual([[null, "SIGINT"], []]);
  });

  it("checks again on each save, and its JVM ends when it is killed in the middle of a run", async () => {
    const cwd = folderWith(fourDiscs());
    const args = [workbookScript, "java", "check", "Hanoi.java", "--watch"];
    const child = spawn(process.execPath, args, { cwd });
    onTestFinished(() => void child.kill());
    let printed = "";
    child.stdout.on("data", (text) => (printed += text));
    await vi.waitFor(() => expect(printed).toContain("Correct."), patiently);

    const pid = join(temporaryFolder(), "pid");
    const stuck = writingPid(pid) + STUCK;
    writeFileSync(join(cwd, "draft"), fourDiscs(stuck)["Hanoi.java"]);
    renameSync(join(cwd, "draft"), join(cwd, "Hanoi.java"));
    const jvm = await vi.waitFor(() => pidIn(pid), patiently);
    child.kill("SIGKILL");
    await vi.waitFor(() => expect(isRunning(jvm)).toBe(false), patiently);
  });
});

describeWith([jdk], "checkJava, on the kernel", () => {
  const shared = sharedKernel();

  it("shows the report, and does not fail the cell for a missing file", async () => {
    const { "MyQueue.java": text } = queue({ peek: "return pop();" });
    writeFileSync(join(shared.folder, "MyQueue.java"), text);
    await shared.text('import { checkJava } from "algorithms-workbook";');
    expect(await shared.text('checkJava("MyQueue.java");')).toMatch(/Wrong.*push 1, peek, pop/);
    const [missing] = await shared.outputs('checkJava("Other.java");');
    expect(missing.data["text/plain"]).toContain("Other.java");
  });
});
