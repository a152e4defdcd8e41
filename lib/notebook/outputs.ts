import type { Output } from "./types.js";

/**
 * Adds an output to a cell's. A kernel may cut a stream anywhere, even inside a line or a colour,
 * so its pieces are joined. That makes a new object, by which a view tells that it has changed.
 */
export function addOutput(outputs: Output[], output: Output): void {
  const last = outputs.at(-1);
  const isStream = output.output_type === "stream" && last?.output_type === "stream";
  if (!isStream || last.name !== output.name) outputs.push(output);
  else outputs[outputs.length - 1] = { ...last, text: last.text + output.text };
}
