// Loaded into a program with --import, to print its peak memory in kilobytes as it ends.
const { readFileSync } = process.getBuiltinModule("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts from the size of the process that launched this one.
  const peak =
    process.platform === "linux"
      ? /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
      : process.resourceUsage().maxRSS;
  console.error("peak", peak);
});
