import type { Progress } from "../site/progress.js";

const barWidth = 20;
const eraseLine = "\r\x1b[K";

/** A one-line progress bar on standard error. */
export function createProgress(stream: NodeJS.WriteStream = process.stderr): Progress {
  const isTerminal = stream.isTTY && process.env.TERM !== "dumb";
  let shown = "";
  const draw = (line: string): void => {
    if (line || shown) stream.write(eraseLine + line);
    shown = line;
  };
  return {
    update(label, done, total) {
      if (!isTerminal) return;
      const filled = total > 0 ? Math.round(Math.min(done / total, 1) * barWidth) : barWidth;
      const line = `${"█".repeat(filled).padEnd(barWidth, "░")} ${done}/${total} ${label}`;
      // A line that wraps cannot be erased.
      draw(line.slice(0, (stream.columns || 80) - 1));
    },
    log(line) {
      stream.write(shown ? `${eraseLine}${line}\n${shown}` : `${line}\n`);
    },
    clear: () => draw(""),
  };
}
