import { tmpdir } from 'node:os';
import { canRun } from './faults.js';

/** For `through`: runs a shell command first, in a mount namespace that only the bot has and that ends with it. */
export function inOwnMounts(command) {
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', `${command} && exec "$@"`, 'sh'];
}

export const NO_MOUNTS = !canRun('unshare', '--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir());
