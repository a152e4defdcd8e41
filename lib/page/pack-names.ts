/** The element in which a page keeps a compressed script. */
export function packId(name: string): string {
  return `nb-pack-${name}`;
}

/** A pack gives the page what it offers by setting this global. */
export const offer = Symbol.for("algorithms-workbook.pack");
