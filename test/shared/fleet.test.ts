import { describe, expect, test } from 'vitest';
import { contents, refusalOf, seatAt, tableWith } from '../support/table.js';

const PATROL = [
  '/ship add Kestrel side:Blue owner:red stats:warp=12/15+15 speed=20 phaser=9',
  '/ship counter Kestrel drones 1/4',
  '/ship note Kestrel text:Flagship',
  '/ship add Wasp class:fighter side:Red stats:armour=yes',
  '/fleet save Patrol',
];

const withoutIds = ({ ships }) => ships.map(({ id: _, ...ship }) => ship);
const namesAt = async (seat) => (await seat.game()).ships.map(({ name }) => name);
const suggest = (seat, name, focused) => seat.dispatcher.suggest({ ...seat.origin, name, focused, options: {} });

/** The items on every page of a list, each of which must fit a message. */
async function pagedLines(seat, line) {
  const pages = [await seat.run(line)];
  while (pages.at(-1).labels.includes('Next')) pages.push(await seat.press(pages.at(-1), 'Next'));
  for (const { text } of pages) expect(text.length).toBeLessThanOrEqual(2000);
  return pages.flatMap(({ plain }) => plain.split('\n').slice(1));
}

describe('a saved fleet', () => {
  test('loads in another channel as it was saved, under new ids, and can be undone', async () => {
    const gm = await tableWith(...PATROL);
    const other = gm.at('other');
    await other.run('/fleet load PATROL');
    expect(withoutIds(await other.game())).toEqual(withoutIds(await gm.game()));
    expect((await other.ship('Kestrel')).id).not.toBe((await gm.ship('Kestrel')).id);
    await other.run('/undo');
    expect(await namesAt(other)).toEqual([]);
  });

  test('is invisible to other servers and to DMs', async () => {
    const gm = await tableWith(...PATROL);
    const stranger = gm.at('far', 'another-server');
    expect((await stranger.run('/fleet list')).plain).toMatch(/^No saved fleets/);
    for (const line of ['/fleet load Patrol', '/fleet remove Patrol', '/ship add Copy class:Kestrel']) {
      expect((await refusalOf(stranger, line)).plain).not.toContain('Did you mean');
    }
    expect(await suggest(stranger, 'fleet load', 'name')).toEqual([]);
    expect(await suggest(gm, 'fleet load', 'name')).toEqual([{ label: 'Patrol', value: 'Patrol' }]);
    const inDm = () => gm.send({ table: 'dm', server: undefined, kind: 'line', line: '/fleet load Patrol' });
    expect((await refusalOf(gm, inDm)).plain).toContain('this is a DM');
  });

  test('leaves behind what was under way', async () => {
    const gm = await tableWith('/ship add Kestrel', '/breakdown Kestrel rolled:6,1,3,4,3,4', '/fleet save Patrol');
    await gm.at('other').run('/fleet load Patrol repaired:true');
    expect((await gm.at('other').ship('Kestrel')).lockout).toBeUndefined();
    expect(await gm.at('other').stats('Kestrel')).toMatchObject({ warp: '15+15', breakdown: '5-6' });
  });

  test('numbers names that are taken, and belongs to a player who loads it', async () => {
    const long = 'W'.repeat(32);
    const gm = await tableWith(`/ship add ${long}`, '/ship add Gnat 2', '/ship add Gnat', '/fleet save Patrol');
    expect((await gm.as('blue').run('/fleet load Patrol side:Green')).plain).toContain('their names were taken');
    const loaded = (await gm.game()).ships.slice(3);
    expect(loaded.map(({ name }) => name)).toEqual([`${'W'.repeat(30)} 2`, 'Gnat 2 2', 'Gnat 3']);
    expect(loaded).toMatchObject(Array(3).fill({ owner: 'blue', side: 'Green' }));
  });

  test('can be one side or one ship', async () => {
    const gm = await tableWith(...PATROL, '/fleet save Reds side:red', '/fleet save Flag ship:Kestrel');
    expect((await gm.run('/fleet list')).plain).toMatch(
      /^3 saved fleets\n- Flag · 1 ship.*\n- Patrol · 2 ships.*\n- Reds · 1 ship/,
    );
    expect((await gm.run('/fleet list Reds')).plain).toContain('- Wasp (fighter)');
    await refusalOf(gm, '/fleet save Greens side:green');
  });

  test('does not load past the ship limit', async () => {
    const gm = await tableWith(...PATROL, '/ship add Gnat class:fighter count:247');
    expect((await refusalOf(gm, '/fleet load Patrol')).plain).toContain('250 ships');
  });
});

describe('replacing and removing', () => {
  test('can each be taken back', async () => {
    const gm = await tableWith(...PATROL);
    await gm.press(await gm.run('/fleet save patrol ship:Wasp'), 'Put the old one back');
    const removed = await gm.run('/fleet remove Patrol');
    expect(Object.keys(await contents(gm.adapter)).filter((key) => key.startsWith('fleet:'))).toEqual([]);
    await refusalOf(gm, () => gm.as('blue').press(removed, 'Put it back'));
    await gm.press(removed, 'Put it back');
    await gm.at('other').run('/fleet load Patrol');
    expect(await namesAt(gm.at('other'))).toEqual(['Kestrel', 'Wasp']);
  });

  test("is not for a player who has made themselves an empty channel's GM", async () => {
    const blue = (await tableWith(...PATROL)).at('other').as('blue');
    await blue.run('/ship add Gnat', '/fleet save Mine', '/fleet save Mine');
    await refusalOf(blue, '/fleet save Patrol');
    await refusalOf(blue, '/fleet remove Patrol');
    await blue.as('gm').run('/fleet remove Mine');
  });

  test('saves from many channels at once all land', async () => {
    const gm = await tableWith();
    await Promise.all(
      Array.from({ length: 8 }, (_, index) => gm.at(`t${index}`).run('/ship add Gnat', `/fleet save Wing ${index}`)),
    );
    expect((await gm.run('/fleet list')).plain).toMatch(/^8 saved fleets/);
  });

  test('a server holds 100 fleets', async () => {
    const gm = await tableWith(
      '/ship add Gnat class:fighter',
      ...Array.from({ length: 100 }, (_, index) => `/fleet save Wing ${index}`),
    );
    expect((await refusalOf(gm, '/fleet save More')).plain).toContain('100 fleets');
    expect(await pagedLines(gm, '/fleet list')).toEqual(
      Array.from({ length: 100 }, (_, index) => `- Wing ${index} · 1 ship · saved by @gm`),
    );
  });
});

describe('a saved ship as a class', () => {
  test('gives its figures, undamaged and at rest, under any stats typed', async () => {
    const gm = await tableWith(...PATROL);
    const other = gm.at('other');
    expect((await other.run('/ship add Merlin class:kestrel stats:torp=8')).footnote).toBeUndefined();
    expect(await other.stats('Merlin')).toEqual({
      ...(await gm.stats('Kestrel')),
      warp: '15+15',
      speed: '0',
      torp: '8',
    });
    expect(await other.ship('Merlin')).toMatchObject({
      class: 'cruiser',
      counters: [{ name: 'drones', left: 4, full: 4 }],
    });
    expect((await suggest(other, 'ship add', 'class')).map(({ label }) => label)).toContain('Wasp · saved in Patrol');
  });

  test('serves in a spreadsheet too', async () => {
    const gm = await tableWith(...PATROL);
    const openFile = async () => Buffer.from('name,class\nGnat,wasp\n');
    await gm.send({ kind: 'command', name: 'fleet import', options: { file: 'fleet.csv' }, openFile });
    expect(await gm.stats('Gnat')).toEqual(await gm.stats('Wasp'));
  });

  test("needs its fleet's name when two fleets have it", async () => {
    const gm = await tableWith(...PATROL, '/ship set Wasp blocks=2', '/fleet save Scouts ship:Wasp');
    expect((await refusalOf(gm, '/ship add Gnat class:Wasp')).plain).toContain('Patrol/Wasp or Scouts/Wasp');
    await gm.run('/ship add Gnat class:patrol/wasp', '/ship add Midge class:Scouts');
    expect([(await gm.stats('Gnat')).blocks, (await gm.stats('Midge')).blocks]).toEqual(['5', '2']);
  });
});

describe('/table default', () => {
  test("starts the server's new tables with these GMs and settings, and leaves the rest alone", async () => {
    const gm = await tableWith('/table gm add:red', '/table game fighters', '/table rule fighters.save 3');
    await gm.at('old').run('/ship add Kestrel');
    await gm.run('/table default');
    const fresh = gm.at('new').as('blue');
    expect((await fresh.run('/ship add Gnat')).plain).not.toContain('GM');
    expect(await fresh.game()).toMatchObject({
      settings: { 'fighters.save': 3 },
      ships: [{ kind: 'fighter', owner: 'blue' }],
    });
    await fresh.as('red').run('/turn next');
    expect((await gm.at('old').game()).settings).toEqual({});
    expect((await seatAt(gm, { table: 'far', server: 'another' }).run('/table gm')).plain).toContain('No GM is named');
    await gm.run('/table default clear:true');
    expect((await gm.at('newer').run('/table gm')).plain).toContain('No GM is named');
  });

  test("cannot be taken over by another table's GM", async () => {
    const gm = await tableWith('/table gm add:red');
    const blue = gm.at('other').as('blue');
    await blue.run('/ship add Gnat');
    for (const user of ['blue', 'red']) await refusalOf(gm.as(user), '/table default');
    await gm.run('/table default');
    await refusalOf(gm.as('red'), '/table default');
    await refusalOf(blue, '/table default');
  });
});

test('a fleet of 250 ships is listed in pages, whose buttons go stale with it', async () => {
  const name = '_*'.repeat(14);
  const gm = await tableWith(...Array(10).fill(`/ship add ${name} class:fighter count:25`), '/fleet save Swarm');
  expect(await pagedLines(gm, '/fleet list Swarm')).toEqual(
    Array.from({ length: 250 }, (_, index) => `- ${name} ${index + 1} (fighter)`),
  );
  const first = await gm.run('/fleet list Swarm');
  expect((await gm.run('/fleet remove Swarm')).plain).toContain('/undo does not cover saved fleets');
  expect((await refusalOf(gm, () => gm.press(first, 'Next'))).plain).toContain('replaced or removed');
});

test("defaults that a table's GM set in an earlier release stay, and give no hold on others' fleets", async () => {
  const gm = await tableWith(...PATROL);
  const stored = JSON.parse(await gm.adapter.get('server:server'));
  const defaults = { gms: ['blue'], ruleSet: 'xon', settings: {}, vouched: false };
  await gm.adapter.set('server:server', JSON.stringify({ ...stored, version: 2, defaults }));
  const blue = gm.at('other').as('blue');
  await blue.run('/ship add Gnat', '/table reset');
  expect((await blue.game()).ruleSet).toBe('xon');
  for (const line of ['/fleet remove Patrol', '/table default']) await refusalOf(blue, line);
  await gm.run('/table gm add:blue', '/table default');
  await blue.run('/fleet remove Patrol');
});

test('a new ship of a saved class has no scar, and has its HET bonus', async () => {
  const gm = await tableWith(
    '/ship add Kestrel stats:scarred=yes het-bonus=no',
    '/fleet save Patrol',
    '/ship add Merlin class:Kestrel',
  );
  expect((await gm.ship('Merlin')).stats).toMatchObject({ scarred: false, 'het-bonus': true });
});

test('a saved ship that is spelt like one of our classes is suggested with its fleet', async () => {
  const gm = await tableWith('/ship add name:Fast Cruiser', '/fleet save Patrol');
  expect((await suggest(gm, 'ship add', 'class')).map(({ value }) => value)).toContain('Patrol/Fast Cruiser');
});
