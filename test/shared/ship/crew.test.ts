import { describe, expect, test } from 'vitest';
import { CATALOG } from '../../../commands/index.js';
import { checked, primaries } from '../../support/panel.js';
import { refusalOf, tableWith } from '../../support/table.js';

async function crewed(...lines) {
  const gm = await tableWith('/ship add Kestrel owner:ann side:Blue', '/ship add Raptor owner:cy side:Red', ...lines);
  const [ann, bo, cy] = ['ann', 'bo', 'cy'].map((user) => gm.as(user));
  await ann.run('/ship assign Kestrel crew:bo');
  return { gm, ann, bo, cy };
}

const ready = async (seat) => seat.press(await seat.run('/turn show'), 'Ready');

test('crew act with a ship by default, edit it and undo, until they are taken off', async () => {
  const { ann, bo, cy } = await crewed();
  expect((await bo.run('/speed 8')).plain).toContain('Kestrel');
  expect((await bo.run('/ship set Kestrel security=41')).plain).not.toContain('as a GM');
  await bo.run('/undo');
  expect((await bo.run('/ship list')).plain).toContain('@ann · crew @bo');
  await refusalOf(cy, '/ship set Kestrel security=1');
  expect((await ann.run('/ship assign Kestrel uncrew:bo')).plain).toContain('crew @bo → none');
  expect((await refusalOf(bo, '/speed 3 ship:Kestrel')).plain).toContain('belongs to another player');
  await ann.run('/undo');
  await bo.run('/speed 3');
});

test('crew may leave, but not give the ship away, bring others or remove it', async () => {
  const { bo } = await crewed();
  for (const line of [
    'assign Kestrel owner:bo',
    'assign Kestrel crew:cy',
    'assign Kestrel unclaim:true',
    'remove Kestrel',
  ])
    expect((await refusalOf(bo, `/ship ${line}`)).plain).toContain('only its owner or a GM');
  await bo.run('/ship assign Kestrel uncrew:bo');
  expect((await bo.ship('Kestrel')).crew).toBeUndefined();
});

test.each([
  ['owner:bo', 'bo', undefined],
  ['owner:di', 'di', ['bo']],
  ['owner:bo crew:ann', 'bo', ['ann']],
  ['crew:di', 'ann', ['bo', 'di']],
  ['crew:bo', 'ann', ['bo']],
  ['crew:ann', 'ann', ['bo']],
  ['unclaim:true', undefined, undefined],
  ['computer:true', 'computer:Blue', undefined],
])('after %s the owner is %s and the crew %j', async (options, owner, crew) => {
  const { gm } = await crewed();
  await gm.run(`/ship assign Kestrel ${options}`);
  const ship = await gm.ship('Kestrel');
  expect([ship.owner, ship.crew]).toEqual([owner, crew]);
});

test('the first crew of an unclaimed ship owns it, and there is room for eight more', async () => {
  const gm = await tableWith('/ship add Kestrel');
  expect((await gm.run('/ship assign Kestrel crew:ann')).plain).toContain('first of its crew is its owner');
  await gm.run(...[...'abcdefgh'].map((user) => `/ship assign Kestrel crew:${user}`));
  expect((await refusalOf(gm, '/ship assign Kestrel crew:i')).plain).toContain('8 crew');
});

test('Ready from crew counts for their ship, and not for its owner’s others', async () => {
  const { gm, ann, bo, cy } = await crewed();
  const first = await ready(cy);
  expect(first.plain).toContain('Waiting for @ann or @bo.');
  expect(first.notices[0].pings).toEqual(['bo']);
  await ready(bo);
  const { now } = (await gm.game()).clock;
  expect(now).toBeGreaterThan(0);
  await gm.run('/ship add Tern owner:ann side:Blue');
  await ready(cy);
  expect((await ready(bo)).plain).toContain('Waiting for @ann.');
  await ready(ann);
  expect((await gm.game()).clock.now).toBeGreaterThan(now);
});

test('an export and a saved fleet keep the crew, unless the ships go to another owner', async () => {
  const { gm } = await crewed('/ship note Kestrel text:Flag');
  const file = (await gm.run('/table export')).files[0].data;
  await gm.run('/fleet save Patrol');
  const [imported, loaded, given] = ['one', 'two', 'three'].map((table) => gm.at(table));
  await imported.upload('table import', file);
  await loaded.run('/fleet load Patrol');
  await given.run('/fleet load Patrol owner:di');
  const crews = await Promise.all([imported, loaded, given].map(async (at) => (await at.ship('Kestrel')).crew));
  expect(crews).toEqual([['bo'], ['bo'], undefined]);
  for (const bad of ['"ann"', '"@everyone>"', '"computer:Blue"'])
    await refusalOf(gm, () => gm.at('four').upload('table import', `${file}`.replace('"bo"', bad)));
});

const scenarios = CATALOG.games.flatMap(({ panel }) => panel?.scenarios.slice(0, 1) ?? []);

test.each(scenarios.map((each) => each.name ?? each.rules.name))(
  'crew play %s from their panel while the owner is away',
  async (name) => {
    const gm = await tableWith('/roll 1d6');
    const [ann, bo] = [gm.as('ann'), gm.as('bo')];
    await ann.run(`/play scenario:${name}`);
    const start = await gm.game();
    for (const ship of start.ships.filter(({ owner }) => owner === 'ann'))
      await ann.run(`/ship assign ${ship.id} crew:bo`);
    let panel = await bo.run('/play');
    const isOn = ({ clock, scenario }) => clock.now === start.clock.now && !scenario.verdict;
    for (let taps = 0; taps < 40 && isOn(await gm.game()); taps++)
      panel = checked(await bo.press(panel, primaries(panel)[0].label));
    expect(isOn(await gm.game())).toBe(false);
  },
);

test('in a /play game an owner needs no GM for crew, but cannot take on an enemy or give the ship away', async () => {
  const gm = await tableWith('/roll 1d6');
  const [ann, bo, cy] = ['ann', 'bo', 'cy'].map((user) => gm.as(user));
  await cy.press(await ann.run('/play scenario:duel opponent:cy'), 'Accept');
  const { id } = (await gm.game()).ships.find(({ owner }) => owner === 'ann');
  await refusalOf(bo, `/ship assign ${id} crew:bo`);
  expect((await refusalOf(ann, `/ship assign ${id} crew:cy`)).plain).toContain('from the other side');
  await refusalOf(ann, `/ship assign ${id} crew:bo owner:dee`);
  await ann.run(`/ship assign ${id} crew:bo`);
  await refusalOf(bo, `/ship assign ${id} crew:dee`);
  expect((await bo.run(`/ship assign ${id} uncrew:bo`)).plain).toContain('crew @bo → none');
});

describe('adding to a note', () => {
  test('keeps what it said', async () => {
    const { bo, cy } = await crewed();
    await bo.run('/ship note Kestrel add:Owes 40 credits', '/ship note Kestrel add:none');
    expect((await bo.ship('Kestrel')).note).toBe('Owes 40 credits · none');
    await refusalOf(cy, '/ship note Kestrel add:Stolen');
  });

  test('says how far over the limit it would go', async () => {
    const gm = await tableWith('/ship add Kestrel', `/ship note Kestrel text:${'a'.repeat(290)}`);
    expect((await refusalOf(gm, '/ship note Kestrel add:0123456789')).plain).toContain('3 too many');
  });
});

test('a fighter keeps its crew when a dogfight is set up', async () => {
  const gm = await tableWith(
    '/ship add Viper class:fighter owner:ann side:intruder',
    '/ship add Wasp class:fighter side:interceptor',
    '/ship assign Viper crew:bo',
    '/fighter setup',
  );
  expect((await gm.game()).ships[0].crew).toEqual(['bo']);
});
