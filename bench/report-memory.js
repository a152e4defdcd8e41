// Loaded into a program with --import, to print its peak memory in kilobytes as it ends,
// and its CPU time in milliseconds.
const { readFileSync } = process.getBuiltinModule("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts from the size of the process that launched this one.
  const peak =
    process.platform === "linux"
      ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
      : process.resourceUsage().maxRSS;
  console.error("peak", peak);
  const { user, system } = process.cpuUsage();
  console.error("cpu", (user + system) / 1000);
});
