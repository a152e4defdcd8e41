/** A short page in this one's styles, with no scripts. */
export function stillPage(title: string, body: string): string {
  const head = document.head.cloneNode(true) as HTMLElement;
  head.querySelector("title")!.textContent = title;
  removeScripts(head);
  return `<!doctype html>\n<html lang="en">${head.outerHTML}<body>${body}</body></html>\n`;
}

/** Takes the scripts out of a copy of the page or its head, and forbids any other. */
export function removeScripts(copy: HTMLElement): void {
  for (const script of copy.querySelectorAll("script")) script.remove();
  const policy = copy.querySelector<HTMLMetaElement>('[http-equiv="Content-Security-Policy"]')!;
  policy.content = policy.content.replace(/\b(script|worker)-src [^;]*/g, "$1-src 'none'");
}
