// Jupyter's wire protocol: https://jupyter-client.readthedocs.io/en/latest/messaging.html
import { createHmac, randomUUID, timingSafeEqual } from "node:crypto";

const delimiter = "<IDS|MSG>";
/** Jupyter tells that a kernel has restarted by this changing. */
const session = randomUUID();

type Frame = string | Buffer;

/** An empty key turns signing off. */
export interface Signing {
  key: string;
  signature_scheme?: string;
}

export interface Message {
  type: string;
  /** The id of the request that this message answers. */
  parentId: string;
  content: Record<string, unknown>;
  metadata: Record<string, unknown>;
  header: object;
  route: Frame[];
}

export function encodeRequest(
  signing: Signing,
  id: string,
  type: string,
  content: object,
  metadata = {},
): Frame[] {
  return encode(signing, [header(id, type), {}, metadata, content]);
}

/** A reply or an output, for the request whose header is `parent`. */
export function encodeAnswer(
  signing: Signing,
  parent: object,
  type: string,
  content: object,
): Frame[] {
  return encode(signing, [header(randomUUID(), type), parent, {}, content]);
}

/** Gives nothing for a message that is malformed, or was not signed with the key. */
export function decodeMessage(signing: Signing, frames: Buffer[]): Message | undefined {
  const start = frames.findIndex((frame) => frame.toString() === delimiter);
  const [signature, ...parts] = frames.slice(start + 1, start + 6);
  const expected = Buffer.from(sign(signing, parts));
  const isSigned = signature?.length === expected.length && timingSafeEqual(signature, expected);
  if (start < 0 || (signing.key && !isSigned)) return;
  try {
    const [header, parent, metadata, content] = parts.map((part) => ({
      ...JSON.parse(String(part)),
    }));
    const route = frames.slice(0, start);
    return (
      content && {
        type: header.msg_type,
        parentId: parent.msg_id,
        content,
        metadata,
        header,
        route,
      }
    );
  } catch {
    return undefined;
  }
}

function header(msg_id: string, msg_type: string): object {
  const date = new Date().toISOString();
  return { msg_id, msg_type, session, username: "workbook", date, version: "5.3" };
}

function encode(signing: Signing, parts: object[]): Frame[] {
  const texts = parts.map((part) => JSON.stringify(part));
  return [delimiter, sign(signing, texts), ...texts];
}

function sign({ key, signature_scheme }: Signing, parts: Frame[]): string {
  if (!key) return "";
  const hash = signature_scheme?.replace(/^hmac-/, "") || "sha256";
  return parts.reduce((hmac, part) => hmac.update(part), createHmac(hash, key)).digest("hex");
}
