/** Firefox's stacks leave out the message, and a stack is what gets printed. This gives Node's form. */
export function useNodeStacks(): void {
  const { get, set } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") ?? {};
  if (!get) return;
  Object.defineProperty(Error.prototype, "stack", {
    configurable: true,
    set,
    get(this: Error): string {
      const frames = [...`${get.call(this)}`.matchAll(/^(?:async\*)?(.*)@(.*)$/gm)].map(
        ([, caller, place]) => `    at ${caller ? `${caller} (${place})` : place}`,
      );
      return [Error.prototype.toString.call(this), ...frames].join("\n");
    },
  });
}
