/** Names for what we write. They are safe on every system, whatever a student is called. */
export class FileNames {
  private readonly taken = new Set<string>();

  for(text: string): string {
    const pieces = text.normalize().match(/[\p{L}\p{N}]+/gu) ?? ["student"];
    const stem = [...pieces.join("-")]
      .slice(0, 60)
      .join("")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "$&-");
    let name = stem;
    for (let copy = 2; this.taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    this.taken.add(name.toLowerCase());
    return name;
  }
}
