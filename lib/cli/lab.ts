import type { Command } from "commander";

export function lab(program: Command): void {
  program
    .command("lab")
    .summary("open the notebooks in JupyterLab")
    .description(
      "Open JupyterLab with the workbook's kernel ready, leaving your Jupyter set-up as it is. " +
        "Options it does not know, such as --port 9000, go to JupyterLab.",
    )
    .usage("[folder] [JupyterLab's options]")
    .argument("[folder]", "the folder to open (default: notebooks/, else the workbook's own)")
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (_folder: string, _flags: object, { args }: Command) => {
      const { openLab } = await import("../kernel/jupyter-lab.js");
      const hasFolder = args.length > 0 && !args[0].startsWith("-");
      await openLab(hasFolder ? args[0] : undefined, args.slice(hasFolder ? 1 : 0));
    });
}
