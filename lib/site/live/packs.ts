// The heavy scripts. Each is unpacked in one go, because a phone opens its keyboard only for an
// editor that takes the focus during the tap itself.
import { gunzipSync } from "fflate";
import type { AnsweringPack } from "./answering/answering.packed.js";
import type { EditorPack } from "./editor.packed.js";
import { offer, packId, type PackName } from "./page-data.js";
import type { RendererPack } from "./renderer.packed.js";

export const answeringPack = once(() => start("answering") as AnsweringPack);
export const editorPack = once(() => start("editor") as EditorPack);
export const rendererPack = once(() => start("renderer") as RendererPack);

/** A page that was built with charts has their script running already, and no pack for it. */
export const startCharts = once(() => document.getElementById(packId("charts")) && start("charts"));

export const workerUrl = once(() =>
  URL.createObjectURL(new Blob([unpack("worker")], { type: "text/javascript" })),
);

/** The page's policy lists each pack's hash. */
function start(name: PackName): unknown {
  const script = Object.assign(document.createElement("script"), { textContent: unpack(name) });
  document.head.append(script);
  script.remove();
  return (globalThis as { [offer]?: unknown })[offer];
}

function unpack(name: PackName): string {
  const binary = atob(JSON.parse(document.getElementById(packId(name))!.textContent!));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new TextDecoder().decode(gunzipSync(bytes));
}

function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => (made ??= [make()])[0];
}
