const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const LOG_MS = 2000;

export interface ProgressBar {
  update(done: number): void;
  /** Takes the bar away. Call it before printing results. */
  finish(): void;
}

/** A bar on standard error. In a log, where it cannot be redrawn, it is a line every two seconds. */
export function progressBar(label: string, total: number): ProgressBar {
  const { stderr } = process;
  let drawnAt = performance.now();
  return {
    update(done) {
      if (performance.now() - drawnAt < (stderr.isTTY ? REDRAW_MS : LOG_MS)) return;
      drawnAt = performance.now();
      const share = Math.min(1, done / total);
      const bar = '#'.repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, '-');
      const line = `${label} [${bar}] ${Math.floor(share * 100)}%`;
      stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
    },
    finish() {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
