import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { Failure, InputError } from "../errors.js";
import { copyNotebooks } from "../notebook/copy-notebooks.js";
import { packagePath } from "../package-root.js";
import { kernelName, writeKernelspec } from "./kernelspec.js";

const howToInstall = `JupyterLab was not found. Install it with one of these, then try again:
  pip install jupyterlab
  conda install -c conda-forge jupyterlab
Or do without it: \`workbook build\` (\`npm start\` in a clone) writes pages in which you can edit
and run every cell, with nothing more to install.`;

/** Runs JupyterLab until it stops. Our kernel is registered in a temporary folder only. */
export async function openLab(folder: string | undefined, labArguments: string[]): Promise<void> {
  const jupyter = process.env.WORKBOOK_JUPYTER || "jupyter";
  if (folder !== undefined && !isFolder(folder)) {
    throw new InputError(
      `${folder} is not a folder. \`workbook init FOLDER\` makes one to work in.`,
    );
  }
  if (spawnSync(jupyter, ["lab", "--version"]).status !== 0) throw new Failure(howToInstall);

  const root = resolve(folder ?? defaultFolder());
  const [first] = notebooksIn(root);
  const settings = mkdtempSync(join(tmpdir(), "workbook-lab-"));
  try {
    await writeKernelspec(settings);
    const defaults = [
      `--ServerApp.root_dir=${root}`,
      `--MappingKernelManager.default_kernel_name=${kernelName}`,
      ...(first ? [`--LabApp.default_url=/lab/tree/${encodeURIComponent(first)}`] : []),
    ].filter((flag) => !labArguments.some((given) => given.startsWith(flag.split("=")[0])));
    const lab = spawn(jupyter, ["lab", ...defaults, ...labArguments], {
      stdio: "inherit",
      env: {
        JUPYTERLAB_WORKSPACES_DIR: join(settings, "workspaces"),
        ...process.env,
        JUPYTER_PATH: [settings, process.env.JUPYTER_PATH].filter(Boolean).join(delimiter),
      },
    });
    // A terminal sends Ctrl+C to Jupyter as well, which then asks before it stops.
    process.on("SIGINT", () => process.stdin.isTTY || lab.kill());
    for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => lab.kill());
    const [status] = await once(lab, "exit");
    if (status) throw new Failure(`JupyterLab stopped with status ${status}`);
  } finally {
    rmSync(settings, { recursive: true, force: true });
  }
}

function defaultFolder(): string {
  if (isFolder("notebooks")) return "notebooks";
  if (notebooksIn(".").length > 0) return ".";
  const isClone = existsSync(packagePath("lib"));
  if (isClone) return packagePath("notebooks");
  // Work saved inside an installed package would be lost at its next update.
  copyNotebooks("notebooks");
  console.error(`Copied the notebooks to ${resolve("notebooks")}. Your work is saved there.`);
  return "notebooks";
}

function notebooksIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".ipynb"))
    .sort();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
