import { once, startPack, unpack } from "../../page/packs.js";
import type { AnsweringPack } from "./answering/answering.packed.js";
import type { EditorPack } from "./editor.packed.js";
import { scriptAddress } from "./protocol.js";
import type { RendererPack } from "./renderer.packed.js";

export const answeringPack = once(() => startPack("answering") as AnsweringPack);
export const editorPack = once(() => startPack("editor") as EditorPack);
export const rendererPack = once(() => startPack("renderer") as RendererPack);

export const workerUrl = once(() => scriptAddress(unpack("worker")));
