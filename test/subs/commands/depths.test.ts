import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../commands/index.js';
import { list } from '../../../commands/shared/ship/list.js';
import { seeded } from '../../support/dice.js';
import { refusalOf, tableWith } from '../../support/table.js';

const ORCA = '/ship add Orca class:agile-sub stats:wings=yes thrust=10 depth=1';
const refused = async (gm, line) => (await refusalOf(gm, line)).plain;

test.each([2, 6, 10])('with subs.depths at %i, that is crush depth and the next is the sea bed', async (depths) => {
  const gm = await tableWith(`/table rule subs.depths ${depths}`, ORCA, `/ship set Orca depth=${depths - 1}`);
  await refusalOf(gm, `/sub move 10 depth:${depths + 1}`);
  expect((await gm.run(`/sub move 10 depth:${depths}`)).plain).toMatch(/\(crush depth\).*\n⚠/);
});

describe('ground effect', () => {
  const ON = '/table rule subs.ground-effect yes';
  const flying = (...lines) => tableWith(ORCA, ON, '/sub move 10 depth:0', '/turn next', ...lines);

  test('takes the setting, wings and a thrust of 10', async () => {
    const gm = await tableWith(ORCA);
    expect(await refused(gm, '/sub move 10 depth:0')).toContain('subs.ground-effect is off');
    await gm.run(ON, '/ship add Eel class:sub stats:thrust=10 depth=1');
    expect(await refused(gm, '/sub move 10 Eel depth:0')).toContain('no wings');
    expect(await refused(gm, '/sub move 9 Orca depth:0')).toContain('thrust of 10 or more');
    expect((await gm.run('/sub move 10 Orca depth:0')).plain).toContain('depth 0 (flying)');
  });

  test.each([
    ['/sub move 9', 'must hold its thrust'],
    ['/sub move 10 maneuver:drag', 'in the air'],
    ['/pilot Orca maneuver:drag', 'in the air'],
    ['/table rule subs.ground-effect no', 'out of the water'],
    ['/ship set Orca wings=no', 'out of the water'],
  ])('in flight, %s is refused', async (line, words) => {
    expect(await refused(await flying(), line)).toContain(words);
  });

  test.each([
    ['3,3', { depth: '2', destroyed: 'no' }],
    ['2,3', { depth: '0', destroyed: 'no' }],
    ['1,1', { destroyed: 'yes' }],
  ])('re-entry on %s', async (faces, stats) => {
    expect(await (await flying(`/sub move 10 depth:2 rolled:${faces}`)).stats('Orca')).toMatchObject(stats);
  });

  test('both of its house rules can be turned off', async () => {
    const gm = await flying('/table rule subs.hold-thrust no', '/table rule subs.re-entry-test no');
    await gm.run('/sub move 6', '/turn next', '/sub move 6 depth:1');
    expect((await gm.stats('Orca')).depth).toBe('1');
    expect((await gm.journal()).filter(({ roll }) => roll)).toEqual([]);
  });
});

test('the board lists subs from the surface down, whatever their side', async () => {
  const gm = await tableWith(
    '/ship add Wreck class:sub stats:depth=1 destroyed=yes',
    '/ship add Eel class:sub side:Red stats:depth=6',
    '/ship add Ray class:sub side:Red stats:depth=2',
    '/ship add Cod class:sub side:Blue stats:depth=6',
  );
  const { groups } = (await list.run({}, { game: await gm.game(), games: CATALOG.games })).reply.picture;
  expect(groups.map(({ title, rows }) => [title, ...rows.map((row) => row.title)])).toEqual([
    ['Depth 2 · shallow', 'Ray'],
    ['Depth 6 · crush depth', 'Eel', 'Cod'],
    ['Sunk', 'Wreck'],
  ]);
  expect((await gm.run('/ship list')).plain).toMatch(/Ray.*Eel.*Cod.*Wreck/s);
});

test('a seeded run of moves goes just as it does on paper', async () => {
  const gm = await tableWith(ORCA);
  const random = seeded(7);
  const levelOf = (thrust) => Number(thrust > 4) + Number(thrust > 10);
  const seen = new Set();
  let paper = { thrust: 10, depth: 1 };
  for (let move = 0; move < 150; move++) {
    const [thrust, depth, a, b] = [random.roll(21) - 1, random.roll(7), random.roll(6), random.roll(6)];
    const maneuver = ['', 'drag', 'zoom', 'immelmann'][random.roll(4) - 1];
    const line = `/sub move ${thrust} depth:${depth} ${maneuver && `maneuver:${maneuver} rolled:${a},${b}`}`;
    const [change, half] = [Math.abs(depth - paper.depth), Math.floor(thrust / 8)];
    const reaches = ['', 'drag'].includes(maneuver)
      ? change <= Math.max(1, Math.floor(thrust / 4))
      : change >= half && change <= 2 * half;
    if (!reaches || depth > 6 || (maneuver && thrust < 5) || Math.abs(levelOf(thrust) - levelOf(paper.thrust)) > 1) {
      await refusalOf(gm, line);
      continue;
    }
    const total = maneuver ? a + b - Number(thrust > 10) : 12;
    const result = total >= 6 ? 'Orca' : total > 2 ? 'Whoa' : 'Splat';
    expect((await gm.run(line)).plain).toMatch(new RegExp(`^${result}`));
    paper = { thrust, depth: total >= 6 ? depth : paper.depth };
    expect((await gm.ship('Orca')).stats).toMatchObject({ ...paper, destroyed: total <= 2 });
    seen.add(result);
    await gm.run('/ship repair Orca', '/turn next');
  }
  expect(seen.size).toBe(3);
});
