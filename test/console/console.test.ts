import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/folder.js';

const MAIN = fileURLToPath(new URL('../../dist/src/main.js', import.meta.url));

/** Pipes a script to the built program. `replies` has what followed each echoed line. */
function play(cwd, ...lines) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [MAIN], {
    cwd,
    env: {},
    input: lines.join('\n'),
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  const [greeting, ...replies] = stdout.split(/^> .*\n/m);
  return { greeting, replies, status };
}

test('the first start shows three commands, which work, and the next does not', () => {
  const folder = scratchFolder();
  const hints = play(folder).greeting.match(/(?<=^ {2})\/.*/gm);
  expect(hints).toHaveLength(3);
  expect(play(folder, ...hints).status).toBe(0);
  expect(play(folder).greeting).toBe('');
});

test('a game is still there after a restart', () => {
  const folder = scratchFolder();
  const first = play(
    folder,
    '/ship add name:Kestrel',
    '/ship add name:Raptor class:destroyer stats:security=50',
    '/breakdown ship:Kestrel',
    '/board attacker:Kestrel defender:Raptor',
    '/warp convert factor:6 scale:tos',
    '/ship add name:Viper class:fighter',
    '/ship add name:Wasp class:fighter',
    '/attack attacker:Viper target:Wasp range:long rolled:2,4,6',
    '/ship add name:Orca class:agile-sub',
    '/pilot ship:Orca',
    '/turn show',
    '/ship list',
  );
  expect(first.status).toBe(0);
  expect(first.replies[4]).toMatch(/216 c.*5\.02/s);
  expect(first.replies.at(-1)).toMatch(/^5 ships.*Wasp[^\n]*\nblocks 4\/5/s);
  const second = first.replies.slice(-2).map((reply) => reply.replace('board.png', 'board-2.png'));
  expect(play(folder, '/turn show', '/ship list').replies).toEqual(second);
});

test('a script runs on past a refusal, and exits with 1', () => {
  const { replies, status } = play(scratchFolder(), '/ship show Nobody', '/turn next');
  expect(replies).toEqual([expect.stringMatching(/^✗ There is no ship/), expect.stringMatching(/^Turn 2/)]);
  expect(status).toBe(1);
});

test('a script may have a BOM, CRLF, comments, blank lines and /quit', () => {
  const { replies, status } = play(scratchFolder(), '\ufeff# Set-up\r', '\r', '/turn next\r', '/quit\r', '/nonsense');
  expect({ replies, status }).toEqual({ replies: [expect.stringMatching(/^Turn 2/)], status: 0 });
});

test.each([
  [
    '/press takes a number or a label',
    ['/press 1', /^✗ No reply/],
    ['/breakdown Kestrel rolled:1', /\[1\] Add and roll/],
    ['/press 2', /^✗ There is no such button/],
    ['/press 1', /^No breakdown/],
    ['/turn show', /\[1\] Next turn/],
    ['/press next turn', /^Turn 2/],
  ],
  [
    '/as and /channel switch the user and the table',
    ['/ship add Kestrel owner:Red', /@red/],
    ['/as blue', /@blue in #main/],
    ['/ship remove Kestrel', /^✗ Kestrel belongs to another/],
    ['/channel #Two', /@blue in #two/],
    ['/press 1', /^✗ No reply/],
    ['/ship list', /^No ships/],
    ['/channel a:b', /^✗/],
    ['/channel main', /#main/],
    ['/as @RED', /@red/],
    ['/ship remove Kestrel', /^Removed/],
  ],
  [
    '/submit saves a form, which stays open after a refusal',
    ['/submit name:X', /^✗ No form/],
    ['/ship add Wasp class:fighter', /Edit/],
    ['/press Edit', /name: Wasp.*stats: blocks=5 /s],
    ['/submit Hornet', /^✗.*Name each field/s],
    ['/submit stats:blocks=9', /^✗ blocks cannot be/],
    ['/submit name:Big Wasp stats:blocks=6 armor=yes', /^Updated Big Wasp.*blocks 5 → 6.*armour no → yes/s],
    ['/submit name:X', /^✗ No form/],
  ],
  ['/help covers the console', ['/help', /\/ship.*\/press 1/s], ['/help press', /^In the console/]],
])('%s', (_, ...exchanges) => {
  const { replies } = play(scratchFolder(), ...exchanges.map(([line]) => line));
  expect(replies).toEqual(exchanges.map(([, reply]) => expect.stringMatching(reply)));
});

const ROLL_AND_DELETE = ['/board 55 50', '/table delete', '/press 1'];

test('files are saved beside the store, and none is overwritten', () => {
  const folder = scratchFolder();
  const { replies } = play(folder, ...ROLL_AND_DELETE, ...ROLL_AND_DELETE);
  expect(replies[5]).toContain(`Saved ${join('data', 'files', 'audit-2.json')}`);
  const files = join(folder, 'data', 'files');
  const secrets = readdirSync(files).map((name) => JSON.parse(readFileSync(join(files, name), 'utf8')).secret);
  expect(new Set(secrets).size).toBe(2);
});

test('a file that cannot be saved is printed', () => {
  const folder = scratchFolder();
  play(folder);
  writeFileSync(join(folder, 'data', 'files'), '');
  expect(play(folder, ...ROLL_AND_DELETE).replies[2]).toMatch(/could not be saved.*"secret":/s);
});

test('a script runs to its end, quietly, when its reader has gone', async () => {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [MAIN], { cwd, env: {} });
  child.stdout.destroy();
  child.stdin.end('/turn next\n'.repeat(20));
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect({ errors: errors.join(''), status }).toEqual({ errors: '', status: 0 });
  expect(play(cwd, '/turn show').replies[0]).toMatch(/^Turn 21/);
});
