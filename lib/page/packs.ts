// The heavy scripts. Each is unpacked in one go, because a phone opens its keyboard only for an
// editor that takes the focus during the tap itself.
import { gunzipSync } from "fflate";
import { offer, packId } from "./pack-names.js";

/** Runs a pack and returns what it offers. The page's policy lists its hash. */
export function startPack(name: string): unknown {
  const script = Object.assign(document.createElement("script"), { textContent: unpack(name) });
  document.head.append(script);
  script.remove();
  return (globalThis as { [offer]?: unknown })[offer];
}

export function unpack(name: string): string {
  const binary = atob(JSON.parse(document.getElementById(packId(name))!.textContent!));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new TextDecoder().decode(gunzipSync(bytes));
}

export function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => (made ??= [make()])[0];
}
