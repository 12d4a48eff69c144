import { spawnSync } from 'node:child_process';

/** The first of these on the PATH, if any. */
export const REDIS_SERVER = ['redis-server', 'valkey-server'].find(
  (program) => spawnSync(program, ['--version']).status === 0,
);

/** A global set-up, whose notice comes after the results, where it is seen. */
export default function tellOfSkips() {
  return () => {
    if (!REDIS_SERVER)
      console.warn('The Redis tests were skipped: there is no redis-server or valkey-server on the PATH.');
  };
}
