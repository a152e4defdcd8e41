import { button, element } from "../../../page/dom.js";

/** The "Open" button. A file dropped anywhere on the page is opened too. */
export function opener(open: (file: File) => void): HTMLElement[] {
  const picker = element("input", { type: "file", accept: ".ipynb,.html,.htm", hidden: "" });
  picker.addEventListener("change", () => {
    const [file] = picker.files!;
    // Or choosing the same file again would be no change.
    picker.value = "";
    if (file) open(file);
  });
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // The browser would leave the page for the file, and an editor would paste its text.
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) open(file);
  };
  for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, true);
  return [button("Open", () => picker.click(), "nb-open"), picker];
}
