import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { planTurn } from '../../src/rules/warpwar/computer/index.js';
import type { viewOf } from '../../src/rules/warpwar/view.js';
import type { Strategy } from './game.js';

const RELEASE = '57c91ab';
const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** Inside the checkout, so that it finds the same packages. */
const FOLDER = new URL(`../../release-${RELEASE}/`, import.meta.url);

/** The last release's computer player, compiled from git's history. */
export async function releasedComputer(): Promise<Strategy> {
  const cwd = fileURLToPath(FOLDER);
  mkdirSync(cwd, { recursive: true });
  const input = execFileSync('git', ['archive', RELEASE, 'tsconfig.json', 'src/rules'], {
    cwd: ROOT,
    maxBuffer: 2 ** 26,
  });
  execFileSync('tar', ['-x'], { cwd, input });
  execFileSync('npx', ['tsc', '--noCheck', '--project', cwd], { cwd: ROOT });
  const load = (file: string) => import(new URL(`dist/src/rules/warpwar/${file}`, FOLDER).href);
  const computer: { planTurn: typeof planTurn } = await load('computer/index.js');
  const view: { viewOf: typeof viewOf } = await load('view.js');
  return (campaign, seat, dice) => computer.planTurn(view.viewOf(campaign, seat), dice);
}
