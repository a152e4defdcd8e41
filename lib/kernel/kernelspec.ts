import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "../errors.js";
import { replaceFile } from "../files/replace.js";
import { packagePath } from "../package-root.js";

export const kernelName = "algorithms-workbook";
export const kernelDisplayName = "TypeScript (Algorithms Workbook)";

/** Registers the kernel in a Jupyter data folder. Returns the folder that it wrote. */
export async function writeKernelspec(dataFolder: string): Promise<string> {
  const folder = resolve(dataFolder, "kernels", kernelName);
  const spec = {
    // Without the flag, Node aborts when a loop inside a timer is interrupted.
    argv: [
      process.execPath,
      "--no-force-async-hooks-checks",
      packagePath("dist/kernel.js"),
      "{connection_file}",
    ],
    display_name: kernelDisplayName,
    language: "typescript",
    interrupt_mode: "message",
  };
  await replaceFile(join(folder, "kernel.json"), `${JSON.stringify(spec, null, 2)}\n`);
  return folder;
}

/** Where Jupyter and VS Code look for the user's own kernels. */
export function jupyterDataFolder(): string {
  const { JUPYTER_DATA_DIR, APPDATA, XDG_DATA_HOME } = process.env;
  if (JUPYTER_DATA_DIR) return JUPYTER_DATA_DIR;
  if (process.platform === "darwin") return join(homeFolder(), "Library", "Jupyter");
  if (process.platform === "win32" && APPDATA) return join(APPDATA, "jupyter");
  return join(XDG_DATA_HOME || join(homeFolder(), ".local", "share"), "jupyter");
}

function homeFolder(): string {
  try {
    // An empty HOME gives "", which would put the kernel in the present folder.
    if (homedir()) return homedir();
  } catch {
    // A user with no account entry, as in some containers.
  }
  throw new InputError(
    "there is no home folder to register the kernel in. Set HOME, or set JUPYTER_DATA_DIR to the folder that Jupyter should read.",
  );
}
