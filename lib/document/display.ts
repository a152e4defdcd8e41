/** One output, in every form that a viewer might show. */
export type Bundle = { "text/plain": string } & Record<string, unknown>;

type Display = (bundle: Bundle | Promise<Bundle>) => void;

/** The kernel and the page's worker each put a function here. It keeps outputs in order. */
export const DISPLAY = Symbol.for("algorithms-workbook.display");

export function display(bundle: Bundle | Promise<Bundle>): void {
  const host = (globalThis as { [DISPLAY]?: Display })[DISPLAY];
  if (host) host(bundle);
  else if (bundle instanceof Promise) void bundle.then(display);
  else console.log(bundle["text/plain"]);
}
