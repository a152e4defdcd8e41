export interface Progress {
  /** Redraws the bar. Off a terminal it does nothing. */
  update(label: string, done: number, total: number): void;
  /** Prints a line that stays, above the bar. */
  log(line: string): void;
  /** Removes the bar. Call it before printing anything else, an error included. */
  clear(): void;
}
