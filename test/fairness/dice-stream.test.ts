import { subtle } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitmentOf, DiceStream } from '../../src/fairness/dice-stream.js';
import { tableWith } from '../support/table.js';

const SECRET = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';

/** The published scheme again, on Web Crypto and BigInt. */
async function reference(secret, id, dice) {
  const key = await subtle.importKey('raw', Buffer.from(secret, 'hex'), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
  ]);
  const words = [];
  const faces = [];
  let skipped = 0;
  for (let block = 0; faces.length < dice.length; ) {
    if (words.length === 0) {
      const digest = await subtle.sign('HMAC', key, Buffer.from(`${id}:${block++}`));
      words.push(...Buffer.from(digest).toString('hex').match(/.{8}/g));
    }
    const [word, sides] = [BigInt(`0x${words.shift()}`), BigInt(dice[faces.length])];
    if (word < (2n ** 32n / sides) * sides) faces.push(Number(word % sides) + 1);
    else skipped++;
  }
  return { faces, skipped };
}

function rollAll(secret, id, dice) {
  const stream = new DiceStream(secret, id);
  return dice.map((sides) => stream.roll(sides));
}

test('the published vector', () => {
  expect(commitmentOf(SECRET)).toMatch(/^630dcd29[0-9a-f]{48}1bd710dd$/);
  expect(rollAll(SECRET, '1234567890', [...Array(9).fill(6), 100])).toEqual([2, 1, 2, 2, 5, 5, 1, 5, 3, 26]);
});

test('any secret, id and dice agree with a second implementation', () =>
  fc.assert(
    fc.asyncProperty(
      fc.uint8Array({ minLength: 32, maxLength: 32 }),
      fc.string(),
      fc.array(fc.integer({ min: 1, max: 10_000 }), { maxLength: 40, size: 'max' }),
      async (bytes, id, dice) => {
        const secret = Buffer.from(bytes).toString('hex');
        expect(rollAll(secret, id, dice)).toEqual((await reference(secret, id, dice)).faces);
      },
    ),
    { seed: 1 },
  ));

test('words in the last, partial run of faces are skipped', async () => {
  const dice = Array(100).fill(2 ** 31 + 1);
  const { faces, skipped } = await reference(SECRET, '1', dice);
  expect(skipped).toBeGreaterThan(50);
  expect(rollAll(SECRET, '1', dice)).toEqual(faces);
});

test('roll numbers are gapless, and the audit agrees with the small print and the scheme', async () => {
  const table = await tableWith();
  const lines = [
    '/ship add name:Kestrel',
    '/breakdown Kestrel rolled:1',
    '/ship add name:Kestrel',
    '/breakdown Kestrel preview:yes',
    '/ship damage Kestrel 2 rolled:3',
    '/turn next',
    '/board 55 50',
  ];
  const footnotes = [];
  for (const [index, line] of lines.entries()) {
    footnotes.push((await table.send({ kind: 'line', line, id: `90${index}` })).footnote);
  }
  const { files } = await table.press(await table.run('/table delete'), 'Delete everything');
  const { secret, commitment, actions, entered } = JSON.parse(files[0].data);

  expect(Buffer.from(await subtle.digest('SHA-256', Buffer.from(secret, 'hex'))).toString('hex')).toBe(commitment);
  const tail = `commitment ${commitment.slice(0, 16)}`;
  expect(footnotes).toEqual([
    `-# Roll 1 · id 900 · ${tail}`,
    '-# 1 die entered by hand: 1',
    undefined,
    undefined,
    `-# 1 die entered by hand: 3\n-# Roll 2 · id 904 · ${tail}`,
    undefined,
    `-# Roll 3 · id 906 · ${tail}`,
  ]);
  expect(actions.map(({ number, id }) => `${number}:${id}`)).toEqual(['1:900', '2:904', '3:906']);
  expect(actions[1].dice).toHaveLength(3);
  for (const { id, dice } of actions) {
    const { faces } = await reference(
      secret,
      id,
      dice.map(({ sides }) => sides),
    );
    expect(dice.map(({ face }) => face)).toEqual(faces);
  }
  expect(entered.map(({ dice }) => dice)).toEqual([[{ sides: 6, face: 1 }], [{ sides: 6, face: 3 }]]);
});

test('each table has a secret of its own', async () => {
  const table = await tableWith();
  const [one, two] = await Promise.all([table, table.at('other')].map((seat) => seat.run('/board 55 50')));
  expect(one.footnote).not.toBe(two.footnote);
});
