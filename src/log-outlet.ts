import { writeSync } from 'node:fs';

const BACKLOG_BYTES = 1024 * 1024;
const RETRY_MS = 250;

/**
 * Writes the log and never throws, since pino's own destination ends the process when its disk is full. What cannot be
 * written yet is kept, up to a limit, and the lines past that are counted.
 */
export class LogOutlet {
  readonly #descriptor: number;
  readonly #backlog: Buffer[] = [];
  #bytes = 0;
  #lost = 0;
  #retry: NodeJS.Timeout | undefined;

  constructor(descriptor: number) {
    this.#descriptor = descriptor;
  }

  write(line: string): void {
    if (this.#bytes >= BACKLOG_BYTES) this.#lost++;
    else this.#keep(line);
    this.#flush();
  }

  #keep(line: string): void {
    const data = Buffer.from(line);
    this.#backlog.push(data);
    this.#bytes += data.length;
  }

  #flush(): void {
    try {
      for (let data = this.#backlog[0]; data; data = this.#backlog[0]) {
        const written = writeSync(this.#descriptor, data);
        this.#bytes -= written;
        if (written < data.length) this.#backlog[0] = data.subarray(written);
        else this.#backlog.shift();
        if (this.#bytes === 0 && this.#lost > 0) this.#ownUp();
      }
    } catch {
      this.#retry ??= setTimeout(() => {
        this.#retry = undefined;
        this.#flush();
      }, RETRY_MS).unref();
    }
  }

  #ownUp(): void {
    this.#keep(`${JSON.stringify({ level: 40, time: Date.now(), lines: this.#lost, msg: 'log lines were lost' })}\n`);
    this.#lost = 0;
  }
}
