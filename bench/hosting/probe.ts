// Loaded into each bot ahead of its own code. It answers any message with what the process has used.

export interface Usage {
  /** Microseconds on all threads, the kernel's share included. */
  cpu: number;
  /** The most bytes that were resident since it was last asked. */
  memory: number;
}

const SAMPLE_MS = 50;

let peak = 0;

function sample(): void {
  peak = Math.max(peak, process.memoryUsage.rss());
}

setInterval(sample, SAMPLE_MS).unref();
process.on('disconnect', () => process.exit());
process.on('message', () => {
  sample();
  const { user, system } = process.cpuUsage();
  process.send?.({ cpu: user + system, memory: peak } satisfies Usage);
  peak = 0;
});
