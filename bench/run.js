// Prints each measurement beside its peer's, as a Markdown table. See options.js for the flags.
import { availableParallelism, cpus } from "node:os";
import { rows as answers } from "./answers.js";
import { rows as homework } from "./homework.js";
import { rows as hooks } from "./hooks.js";
import { rows as java } from "./java.js";
import { rows as kernels } from "./kernels.js";
import { rows as notebooks } from "./notebooks.js";
import { words } from "./options.js";
import { rows as pages } from "./pages.js";
import { rows as solvers } from "./solvers.js";

const print = (...cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
print("Work", "Ours", "Peer", "Ratio (spread)", "Goal", "Met");
print(...Array(6).fill("---"));
for (const [name, measure] of Object.entries({
  ...notebooks,
  ...pages,
  ...kernels,
  ...hooks,
  ...answers,
  ...java,
  ...homework,
  ...solvers,
})) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  try {
    const { ours, peer, ratio, goal, isMet } = await measure();
    print(name, ours, peer, ratio, goal, isMet ? "yes" : "**no**");
  } catch (error) {
    const reason = error.code === "ENOENT" ? `needs ${error.path} on PATH` : "failed its check";
    print(name, "", "", reason, "", "**no**");
    if (error.code !== "ENOENT") console.error(error);
    process.exitCode = 1;
  }
}
