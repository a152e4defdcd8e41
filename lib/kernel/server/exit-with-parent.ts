/** Ends the kernel, and whatever its cells started, once the program that started it is gone. */
export function exitWithParent(): void {
  const firstParent = process.ppid;
  // On Windows, Jupyter passes a handle in this variable, not a process id.
  const named = process.platform === "win32" ? 0 : Number(process.env.JPY_PARENT_PID);
  setInterval(() => {
    if (process.ppid === firstParent && signal(named || firstParent, 0)) return;
    signal(-process.pid, "SIGKILL");
    signal(process.pid, "SIGKILL");
  }, 100);
}

function signal(pid: number, name: 0 | "SIGKILL"): boolean {
  try {
    return process.kill(pid, name);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
