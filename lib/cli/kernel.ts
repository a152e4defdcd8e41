import type { Command } from "commander";

export function kernel(program: Command): void {
  program
    .command("kernel")
    .description("register the kernel for Jupyter and VS Code (kernel install)")
    .command("install")
    .description("Register the kernel for your user, or in JUPYTER_DATA_DIR if that is set.")
    .action(async () => {
      const spec = await import("../kernel/kernelspec.js");
      const folder = await spec.writeKernelspec(spec.jupyterDataFolder());
      console.error(`Registered the kernel in ${folder}`);
      console.error(`In Jupyter or VS Code, choose "${spec.kernelDisplayName}".`);
    });
}
