// Jupyter's wire protocol: https://jupyter-client.readthedocs.io/en/latest/messaging.html
import { createHmac, timingSafeEqual } from "node:crypto";

const delimiter = "<IDS|MSG>";

export interface Message {
  type: string;
  /** The id of the request that this message answers. */
  parentId: string;
  content: Record<string, unknown>;
}

export function encodeRequest(key: string, id: string, type: string, content: object): string[] {
  const header = {
    msg_id: id,
    msg_type: type,
    session: "workbook",
    username: "workbook",
    date: new Date().toISOString(),
    version: "5.3",
  };
  const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
  return [delimiter, sign(key, parts), ...parts];
}

/** Gives nothing for a message that was not signed with the key. */
export function decodeMessage(key: string, frames: Buffer[]): Message | undefined {
  const start = frames.findIndex((frame) => frame.toString() === delimiter) + 1;
  const [signature, ...parts] = frames.slice(start, start + 5);
  const expected = Buffer.from(sign(key, parts));
  if (signature?.length !== expected.length || !timingSafeEqual(signature, expected)) return;
  const [header, parent, , content] = parts.map((part) => JSON.parse(part.toString()));
  return { type: header.msg_type, parentId: parent.msg_id, content };
}

function sign(key: string, parts: (string | Buffer)[]): string {
  return parts.reduce((hmac, part) => hmac.update(part), createHmac("sha256", key)).digest("hex");
}
