import { Worker } from "node:worker_threads";

/**
 * Ends the kernel, and whatever its cells started, once the program that started it is gone.
 * The watch has a thread of its own because the main one may be stuck in a cell's loop.
 */
export function exitWithParent(): void {
  // On Windows, Jupyter passes a handle in this variable, not a process id.
  const named = process.platform === "win32" ? 0 : Number(process.env.JPY_PARENT_PID);
  const code = `(${watch})(${named || process.ppid}, ${process.ppid})`;
  new Worker(code, { eval: true, stdout: true, stderr: true, execArgv: [] }).unref();
}

function watch(owner: number, firstParent: number): void {
  const signal = (pid: number, name: 0 | "SIGKILL"): boolean => {
    try {
      return process.kill(pid, name);
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === "EPERM";
    }
  };
  setInterval(() => {
    if (process.ppid === firstParent && signal(owner, 0)) return;
    signal(-process.pid, "SIGKILL");
    signal(process.pid, "SIGKILL");
  }, 100);
}
