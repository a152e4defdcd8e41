import { escapeHtml } from "../../document/escape.js";

/* eslint-disable no-control-regex */
import Anser from "anser";

const colourNames = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** Text as a terminal would leave it: coloured, and with progress lines overwritten. */
export function terminalText(text: string): string {
  const settled = /[\r\b]/.test(text) ? text.split("\n").map(overwritten).join("\n") : text;
  const trimmed = settled.endsWith("\n") ? settled.slice(0, -1) : settled;
  if (!trimmed.includes("\x1b")) return escapeHtml(trimmed);
  return Anser.ansiToJson(trimmed, { use_classes: true, remove_empty: true }).map(span).join("");
}

function overwritten(line: string): string {
  const drafts = line.split("\r").filter((draft) => Anser.ansiToText(draft) !== "");
  const kept: string[] = [];
  for (const character of drafts.at(-1) ?? line.replaceAll("\r", "")) {
    if (character === "\b") kept.pop();
    else kept.push(character);
  }
  return kept.join("");
}

function span(chunk: Anser.AnserJsonEntry): string {
  const text = escapeHtml(chunk.content.replace(/\x1b/g, ""));
  const foreground = colour(chunk.fg, chunk.fg_truecolor);
  const background = colour(chunk.bg, chunk.bg_truecolor);
  const styles = [
    // The named colours are chosen to be read on paper, so as backgrounds they are only a tint.
    background && `background:color-mix(in srgb,${background} 22%,transparent)`,
    foreground && `color:${foreground}`,
    chunk.decorations.includes("bold") && "font-weight:700",
    chunk.decorations.includes("italic") && "font-style:italic",
    chunk.decorations.includes("underline") && "text-decoration:underline",
  ].filter(Boolean);
  return styles.length ? `<span style="${escapeHtml(styles.join(";"))}">${text}</span>` : text;
}

function colour(className: string | null, trueColour: string | null): string | undefined {
  if (!className) return undefined;
  if (className === "ansi-truecolor") return `rgb(${trueColour})`;
  const name = className.slice(className.lastIndexOf("-") + 1);
  return colourNames.includes(name) ? `var(--nb-${name})` : paletteColour(Number(name));
}

// Entries 16 to 231 of the 256-colour palette are a 6 × 6 × 6 cube; the rest are greys.
function paletteColour(index: number): string {
  const cube = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  const levels = cube.map((step) => (index > 231 ? 10 * index - 2312 : step && 55 + 40 * step));
  return `rgb(${levels.join(",")})`;
}
