import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { auditFile } from '../../../src/fairness/audit.js';
import { verifyAudit } from '../../../src/fairness/verify.js';
import { luckOf } from '../../../src/rules/dice/luck.js';
import { scratchFolder } from '../../support/folder.js';
import { refusalOf, tableWith } from '../../support/table.js';

const commitmentIn = ({ plain }) => plain.match(/[0-9a-f]{64}/g).at(-1);
const auditIn = ({ files }) => JSON.parse(files[0].data);

async function playedAudit() {
  const gm = await tableWith(
    '/ship add Kestrel',
    '/roll 20d6',
    '/roll d20 secret:true',
    '/roll 4dF',
    '/roll 2d6 rolled:6',
    '/breakdown Kestrel',
  );
  return auditIn(await gm.run('/fair reveal'));
}

function saved(content) {
  const path = join(scratchFolder(), 'audit.json');
  writeFileSync(path, content);
  return path;
}

const astrogator = (...args) =>
  spawnSync(process.execPath, ['dist/src/main.js', ...args], { encoding: 'utf8', env: {} });

test('the commitment is public before the first roll, and is the hash of the secret revealed after it', async () => {
  const gm = await tableWith();
  const commitment = commitmentIn(await gm.run('/fair show'));
  const { footnote, plain } = await gm.run('/roll d10000');
  expect(footnote).toContain(commitment.slice(0, 16));
  const audit = auditIn(await gm.run('/fair reveal'));
  expect(createHash('sha256').update(Buffer.from(audit.secret, 'hex')).digest('hex')).toBe(commitment);
  expect(audit.actions).toEqual([
    { number: 1, id: footnote.match(/id (\S+)/)[1], dice: [{ sides: 10_000, face: Number.parseInt(plain, 10) }] },
  ]);
});

test('a revealed secret is retired, and the next audit holds only later rolls', async () => {
  const gm = await tableWith('/roll d6', '/roll d6');
  await refusalOf(gm.as('red'), '/fair reveal');
  const first = await gm.run('/fair reveal');
  expect(commitmentIn(first)).not.toBe(auditIn(first).commitment);
  expect((await gm.run('/roll d8')).footnote).toMatch(new RegExp(`Roll 1 .* ${commitmentIn(first).slice(0, 16)}`));
  expect(auditIn(await gm.as('red').press(await gm.run('/fair show'), 'Last audit file'))).toEqual(auditIn(first));
  const last = auditIn(await gm.press(await gm.run('/table delete'), 'Delete everything'));
  expect(last.actions).toMatchObject([{ number: 1, dice: [{ sides: 8 }] }]);
  expect(verifyAudit(last, commitmentIn(first)).problems).toEqual([]);
});

test('secret rolls appear by number alone until revealed, and entered dice are listed apart', async () => {
  const gm = await tableWith('/roll 2d6 rolled:6', '/roll d6 secret:true rolled:3');
  const secret = await gm.run('/roll d20 secret:true');
  const audit = auditIn(await gm.run('/fair reveal'));
  expect(audit.actions).toEqual([{ number: 1, id: '1', dice: [expect.anything()] }, { number: 2 }]);
  expect(audit.entered.map(({ dice }) => dice)).toEqual([[{ sides: 6, face: 6 }]]);
  await gm.press(secret, 'Reveal');
  const later = auditIn(await gm.press(await gm.run('/fair show'), 'Last audit file'));
  expect(later.actions[1].id).toMatch(/^3-[0-9a-f]{32}$/);
  expect(verifyAudit(later, undefined)).toMatchObject({ problems: [], hidden: [] });
});

test('a file too large for Discord is gzipped', async () => {
  const dice = Array(1000).fill({ sides: 6, face: 1 });
  const actions = Array.from({ length: 500 }, (_, index) => ({ number: index + 1, id: `${index}`, dice }));
  const { name, data } = await auditFile({ commitment: '', secret: '', rolls: 500, actions, entered: [] });
  expect(name).toBe('audit.json.gz');
  expect(JSON.parse(gunzipSync(data)).actions).toHaveLength(500);
});

describe('verifying', () => {
  test('accepts the published example', () => {
    const secret = Buffer.from(Array.from({ length: 32 }, (_, byte) => byte));
    const dice = [2, 1, 2, 2, 5, 5, 1, 5, 3, 26].map((face, index) => ({ sides: index < 9 ? 6 : 100, face }));
    const file = {
      commitment: createHash('sha256').update(secret).digest('hex'),
      secret: secret.toString('hex'),
      actions: [{ number: 1, id: '1234567890', dice }],
    };
    expect(verifyAudit(file, '630dcd29')).toMatchObject({ problems: [], rolls: 1, dice: 10 });
  });

  test.each([
    ['an altered face', ({ actions }) => actions[1].dice[19].face++, 'Roll 2 is altered: die 20'],
    ['a missing first roll', ({ actions }) => actions.shift(), 'Roll 1 is missing'],
    ['a missing middle roll', ({ actions }) => actions.splice(3, 1), 'Roll 4 is missing'],
    ['a missing last roll', ({ actions }) => actions.pop(), 'Roll 6 is missing'],
    ['a repeated roll', ({ actions }) => actions.push(actions[2]), 'Roll 3 appears twice'],
    [
      'a roll copied over another',
      ({ actions }) => Object.assign(actions[3], actions[1], { number: 4 }),
      'Roll 4 has the same id as roll 2',
    ],
    ['a roll stripped of its dice', ({ actions }) => actions[0].dice.splice(0), 'Roll 1 has lost its dice'],
    ['another secret', (audit) => Object.assign(audit, { secret: '0'.repeat(64) }), 'secret does not match'],
    ['a die with no sides', ({ actions }) => Object.assign(actions[0].dice[0], { sides: 0 }), 'not an audit file'],
  ])('names %s', async (_, tamper, problem) => {
    const audit = await playedAudit();
    tamper(audit);
    expect(verifyAudit(audit, undefined).problems).toEqual([expect.stringContaining(problem)]);
  });

  test('astrogator verify exits 0 for a true file, and 1 for any other', async () => {
    const audit = await playedAudit();
    const sound = astrogator(
      'verify',
      saved(gzipSync(JSON.stringify(audit))),
      '--commitment',
      audit.commitment.slice(0, 16).toUpperCase(),
    );
    expect(sound).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^OK: 6 rolls.*\n.*not checked: roll 3\./),
    });
    const other = astrogator('verify', saved(JSON.stringify(audit)), `--commitment=${'0'.repeat(64)}`);
    expect(other).toMatchObject({ status: 1, stdout: expect.stringContaining('the one given is 0000') });
    audit.actions[3].dice[0].face = 4;
    expect(astrogator('verify', saved(JSON.stringify(audit)))).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Roll 4'),
    });
    expect(astrogator('verify', saved('{"secret'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('not JSON'),
    });
    expect(astrogator('verify')).toMatchObject({ status: 1, stderr: expect.stringContaining('needs a file') });
  });

  test.skipIf(spawnSync('python3', ['-V']).status !== 0)("the manual's ten lines of Python agree", async () => {
    const [, script] = readFileSync('docs/fairness.md', 'utf8').match(/```python\n(.*?)\n```/s);
    expect(script.split('\n').length).toBeLessThanOrEqual(10);
    const audit = await playedAudit();
    const check = () => spawnSync('python3', ['-c', script, saved(JSON.stringify(audit))], { encoding: 'utf8' });
    expect(check()).toMatchObject({ status: 0, stderr: '' });
    audit.actions[1].dice[10].face++;
    expect(check()).toMatchObject({ status: 1, stderr: expect.stringContaining('roll 2') });
  });
});

describe('luck', () => {
  test('weighs every die alike', () => {
    // Each d2 that shows 2 is one standard deviation up, and a d3 that shows 2 is level: 4 ÷ √9.
    const luck = luckOf([
      ...Array(4).fill({ sides: 2, face: 2 }),
      ...Array(5).fill({ sides: 3, face: 2 }),
      { sides: 1, face: 1 },
    ]);
    expect(luck.deviations).toBeCloseTo(4 / 3, 12);
  });

  test("sets each player's drawn, public dice beside expectation", async () => {
    const gm = await tableWith('/roll 3d6 rolled:6,6,6', '/roll 9d8 secret:true');
    expect((await gm.run('/fair luck')).plain).toMatch(/^No dice yet/);
    const total = Number.parseInt((await gm.as('red').run('/roll 50d6')).plain, 10);
    await gm.as('blue').run('/roll d20');
    const { plain } = await gm.run('/fair luck');
    expect(plain).toMatch(
      new RegExp(`@red: .*σ.*\n50 d6: mean ${(total / 50).toFixed(2)}, expected 3.5\n@blue: too few dice`),
    );
    expect(plain).not.toMatch(/@gm|d8/);
  });
});

describe('a log with entries that are damaged or gone', () => {
  /** Five rolls, of which the second is damaged, and the fourth and fifth are gone. */
  async function spoilt() {
    const gm = await tableWith(...Array(5).fill('/roll d6'));
    const keys = await gm.adapter.keys('journal:');
    await gm.adapter.set(keys[1], '{"cut');
    for (const key of keys.slice(3)) await gm.adapter.delete(key);
    return gm;
  }

  test.each([
    ['/fair reveal', (gm) => gm.run('/fair reveal')],
    ['the last audit file', async (gm) => gm.press(await gm.run('/fair reveal', '/fair show'), 'Last audit file')],
    ['/table delete', async (gm) => gm.press(await gm.run('/table delete'), 'Delete everything')],
  ])('%s gives the secret, and names what is missing', async (_, ask) => {
    const gm = await spoilt();
    const { secret } = (await gm.tables.read('table')).metadata;
    const answer = await ask(gm);
    expect(answer.plain).toMatch(/Rolls 2, 4 to 5 were damaged or missing.*\n1 log entry could not be read/);
    expect(auditIn(answer)).toMatchObject({
      secret,
      rolls: 5,
      actions: [{ number: 1 }, { number: 3 }],
      missing: [
        { first: 2, last: 2 },
        { first: 4, last: 5 },
      ],
      unreadable: 1,
    });
  });

  test('verify calls the file incomplete, and still catches an altered die or a roll left out unsaid', async () => {
    const audit = auditIn(await (await spoilt()).run('/fair reveal'));
    expect(astrogator('verify', saved(JSON.stringify(audit)))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /^INCOMPLETE: 2 rolls with gaps, and 2 dice that match the secret.\nRolls 2, 4 to 5/,
      ),
    });
    expect(verifyAudit({ ...audit, actions: audit.actions.slice(1) }).problems).toEqual(['Roll 1 is missing.']);
    audit.actions[0].dice[0].face = 7;
    expect(verifyAudit(audit).problems).toEqual([expect.stringContaining('Roll 1 is altered')]);
  });
});
