import { isObject, without } from "../notebook/json.js";
import { addOutput } from "../notebook/outputs.js";
import type { Output } from "../notebook/types.js";
import type { Message } from "./wire.js";

/** Turns what a kernel publishes into saved outputs. */
export class OutputRecorder {
  /** A later cell may update what an earlier one displayed. */
  private readonly displays = new Map<unknown, Output[]>();

  record(outputs: Output[], { type, content }: Message): void {
    const displayId = isObject(content.transient) ? content.transient.display_id : undefined;
    const fields = without(content, "transient");
    if (type === "update_display_data") {
      for (const output of this.displays.get(displayId) ?? []) Object.assign(output, fields);
    }
    if (!["stream", "display_data", "execute_result", "error"].includes(type)) return;

    const output = { ...fields, output_type: type } as Output;
    addOutput(outputs, output);
    if (displayId) this.displays.set(displayId, [...(this.displays.get(displayId) ?? []), output]);
  }
}
