import { StartupError } from '../startup-error.js';

/** SQLite's or the system's name for an error, such as `SQLITE_FULL` or `EROFS`. */
export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

export function isCorrupt(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/**
 * A transaction's last write is what commits it, so one that is locked out or fails to write has left nothing. After
 * any other failure, such as that of the fsync, the transaction may be whole on the disk and turn up after a restart.
 */
export function leftNothing(error: unknown): boolean {
  return isLocked(error) || isCorrupt(error) || /^SQLITE_(READONLY|FULL|CANTOPEN|IOERR_WRITE)/.test(codeOf(error));
}

const OPENING_FAULTS = [
  {
    codes: /^(EROFS|EACCES|EPERM|SQLITE_READONLY)/,
    fault: 'that is read-only',
    fix: 'Let this user write to the file, its -wal and -shm files and their folder, or mount the volume read-write.',
  },
  {
    codes: /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR)/,
    fault: 'on a disk that is full or failing',
    fix: 'Make room on it, and start again.',
  },
  {
    codes: /^SQLITE_CORRUPT/,
    fault: 'that is damaged',
    fix: 'Move it aside with its -wal and -shm files, and run astrogator restore with your latest backup.',
  },
];

export function explainOpening(error: unknown): StartupError {
  const { fault, fix } = OPENING_FAULTS.find(({ codes }) => codes.test(codeOf(error))) ?? {
    fault: 'that could not be opened',
    fix: 'Point it at an Astrogator store, or at a new file in a folder that this user may write to.',
  };
  return new StartupError(`STORE_URL names a store ${fault} (${(error as Error).message}). ${fix}`);
}
