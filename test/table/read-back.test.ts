import { expect, test } from 'vitest';
import { SCENARIO_NAMES } from '../../src/rules/core/scenario-state.js';
import { gameSchema, KIND_SCHEMAS } from '../../src/rules/core/schema.js';
import { playerAt } from '../../src/table/permissions.js';
import { Tables } from '../../src/table/tables.js';
import { primaries } from '../support/panel.js';
import { contents, tableWith } from '../support/table.js';

const reread = async ({ store }) => (await new Tables(store).read('table')).game;

test.each(SCENARIO_NAMES)('in a %s, each tap and its undo leave in memory just what a restart reads', async (name) => {
  const gm = await tableWith();
  let panel = await gm.run(`/play scenario:${name}`);
  const games = [await reread(gm)];
  for (let taps = 0; taps < 6 && !games[0].scenario.verdict; taps++) {
    panel = await gm.press(panel, primaries(panel)[0].label);
    games.unshift(await reread(gm));
    expect(await gm.game()).toStrictEqual(games[0]);
    expect(JSON.stringify((await gm.game()).ships)).toBe(JSON.stringify(games[0].ships));
  }
  for (const earlier of games.slice(1)) {
    await gm.run('/undo');
    expect(await gm.game()).toStrictEqual(earlier);
    expect(await reread(gm)).toStrictEqual(earlier);
  }
});

const withBarge = (edit) => (game) => ({ ...game, ships: game.ships.map(edit) });
const withStats = (edit) => withBarge((ship) => ({ ...ship, stats: { ...ship.stats, ...edit } }));

test.each([
  ['ship.stats.depth', withStats({ depth: undefined })],
  ['ship.stats.hull.left', withStats({ hull: { left: -1, full: 9 } })],
  ['ship.stats.sonar', withStats({ sonar: 1 })],
  ['ship.name', withBarge((ship) => ({ ...ship, name: '' }))],
  ['ship.pennant', withBarge((ship) => ({ ...ship, pennant: 7 }))],
  ['ship.stats', withBarge((ship) => ({ ...ship, kind: 'fighter' }))],
  ['game.clock', (game) => ({ ...game, clock: undefined })],
  ['game.weather', (game) => ({ ...game, weather: 'fair' })],
])('an edit that spoils %s is never stored', async (path, edit) => {
  const gm = await tableWith('/ship add Barge class:sub');
  const before = await contents(gm.adapter);
  const table = await gm.tables.read('table');
  const player = playerAt(gm.origin.member, table);
  const done = { player, action: 'test', ships: [], marks: [], names: {}, pinged: [] };
  await expect(gm.tables.commit(table, { game: edit(table.game), line: '' }, done)).rejects.toThrow(path);
  expect(await contents(gm.adapter)).toEqual(before);
});

test('no check spans the parts of a game, a ship or its stats, since an edit is checked part by part', () => {
  const ships = Object.values(KIND_SCHEMAS);
  const schemas = [gameSchema, ...ships, ...ships.map(({ shape }) => shape.stats)];
  expect(schemas.flatMap(({ def }) => def.checks ?? [])).toEqual([]);
});
