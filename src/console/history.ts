import { readFileSync, writeFileSync } from 'node:fs';

// History is a convenience, so a file that cannot be read or written must not stop a game.

/** The latest line first, as readline keeps them. */
export function loadHistory(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split('\n').filter(Boolean);
  } catch {
    return [];
  }
}

export function saveHistory(path: string, history: readonly string[]): void {
  try {
    writeFileSync(path, history.join('\n'), { mode: 0o600 });
  } catch {
    // The session's own history still works.
  }
}
