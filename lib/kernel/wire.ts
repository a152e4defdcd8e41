// Jupyter's wire protocol: https://jupyter-client.readthedocs.io/en/latest/messaging.html
import { createHmac, randomUUID, timingSafeEqual } from "node:crypto";

const delimiter = "<IDS|MSG>";

type Frame = string | Buffer;

export interface Message {
  type: string;
  /** The id of the request that this message answers. */
  parentId: string;
  content: Record<string, unknown>;
  header: object;
  route: Frame[];
}

export function encodeRequest(
  key: string,
  id: string,
  type: string,
  content: object,
  metadata = {},
): Frame[] {
  return encode(key, [header(id, type), {}, metadata, content]);
}

export function encodeReply(key: string, request: Message, content: object): Frame[] {
  const type = request.type.replace(/request$/, "reply");
  return [
    ...request.route,
    ...encode(key, [header(randomUUID(), type), request.header, {}, content]),
  ];
}

/** Gives nothing for a message that was not signed with the key. */
export function decodeMessage(key: string, frames: Buffer[]): Message | undefined {
  const start = frames.findIndex((frame) => frame.toString() === delimiter);
  const [signature, ...parts] = frames.slice(start + 1, start + 6);
  const expected = Buffer.from(sign(key, parts));
  if (signature?.length !== expected.length || !timingSafeEqual(signature, expected)) return;
  const [header, parent, , content] = parts.map((part) => JSON.parse(part.toString()));
  const route = frames.slice(0, start);
  return { type: header.msg_type, parentId: parent.msg_id, content, header, route };
}

function header(msg_id: string, msg_type: string): object {
  const date = new Date().toISOString();
  return { msg_id, msg_type, session: "workbook", username: "workbook", date, version: "5.3" };
}

function encode(key: string, parts: object[]): Frame[] {
  const texts = parts.map((part) => JSON.stringify(part));
  return [delimiter, sign(key, texts), ...texts];
}

function sign(key: string, parts: Frame[]): string {
  return parts.reduce((hmac, part) => hmac.update(part), createHmac("sha256", key)).digest("hex");
}
