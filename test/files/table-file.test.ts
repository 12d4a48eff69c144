import { expect, test } from 'vitest';
import { MEGABYTE } from '../../src/command/request.js';
import { formatFleet } from '../../src/files/fleet.js';
import { formatTable, parseTableFile, TABLE_MEGABYTES } from '../../src/files/table-file.js';
import { SAVED_AS } from '../support/files.js';
import { refusalOf, tableWith } from '../support/table.js';

const source = await tableWith(
  '/ship add Kestrel owner:red side:Blå stats:speed=10',
  '/ship add Raptor owner:blue',
  '/ship add Viper class:fighter stats:energy=red',
  '/ship add Wasp class:fighter stats:armour=yes',
  '/ship add Orca class:sub',
  '/table rule name:fighters.save value:4',
  '/turn next step:phase',
  '/breakdown Kestrel rolled:6',
  '/board Raptor Kestrel wait:yes',
  '/attack Viper Wasp rolled:6,1,1,1',
  '/ship counter ship:Kestrel name:drones value:3/4',
  '/ship note ship:Kestrel text:Won’t yield',
  '/turn remind in:2 text:Drones',
  '/roll d6 secret:true save:hidden',
);
const exported = (await source.run('/table export')).files[0].data.toString();
const NOBODY = '999999999999';

test('an export has the game, and nothing of the metadata', async () => {
  const { game, metadata } = await source.tables.read('table');
  expect(JSON.parse(exported)).toEqual({ format: 'astrogator-table', version: 3, game });
  expect(exported).not.toContain(metadata.secret);
  for (const part of ['boardings', 'volleys', 'reminders']) expect(game[part]).toHaveLength(1);
});

test.each(SAVED_AS)('saved as %s, it replaces a game in one change and exports the same again', async (_, save) => {
  const table = await tableWith('/ship add Merlin', '/ship add Hobby', '/board Merlin Hobby wait:yes');
  expect((await table.upload('table import', save(exported))).plain).toMatch(
    /^Table imported\nIt has 5 ships at turn 1, phase 2/,
  );
  expect((await table.run('/table export')).files[0].data.toString()).toBe(exported);
  expect(await table.journal()).toHaveLength(4);
  await table.run('/turn show', '/turn next');
});

function edited(path, value) {
  const file = JSON.parse(exported);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((part, key) => part[key], file.game)[last] = value;
  return JSON.stringify(file);
}

async function refused(data, user = 'gm') {
  const table = (await tableWith('/ship add Merlin')).as(user);
  return (await refusalOf(table, () => table.upload('table import', data))).plain;
}

const { ships, boardings, volleys } = await source.game();

test.each([
  ['ships.0.stats.speed', 'fast', /game.ships\[0\].stats.speed is wrong \(expected number/],
  ['ships.0.stats.speed', undefined, /stats.speed is missing/],
  ['ships.0.stats.security.left', 99, /more left than its full/],
  ['secret', 1, /unknown field, “secret”/],
  ['ships.0.name', '12', /bare number/],
  ['ships.0.name', 'A\u202eB', /control character/],
  ['ships.0.name', 'A\nB', /stray spaces/],
  ['ships.0.name', 'RAPTOR', /name “Raptor” is there twice/],
  ['ships.0.class', '@everyone', /not a class of starship/],
  ['ships.0.class', 'sub', /not a class of starship/],
  ['ships.1.side', 'BLÅ', /“BLÅ”/],
  ['ships.0.note', 'x'.repeat(301), /note on Kestrel .* too long/],
  ['ships.0.counters.1', { name: 'Drones', left: 1 }, /“Drones” is there twice/],
  ['ships.0.counters.0.name', ' ', /blank/],
  ['ships.0.owner', '1> @everyone <@1', /not a user's id/],
  ['ready', ['&1'], /not a user's id/],
  ['reminders.0.user', '', /not a user's id/],
  ['reminders.0.text', 'x'.repeat(201), /too long/],
  ['reminders.0.at', 32, /yet to come/],
  ['reminders.0.id', ships[4].id, /is there twice/],
  ['clock.now', 33, /clock cannot stand/],
  ['clock.step', 'turn', /clock cannot stand/],
  ['ships.0.lockout.since', 96, /later than the clock/],
  ['ships.0.ratingLost', 5, /more breakdown rating/],
  ['ships.4.stats.depth', 9, /sea bed/],
  ['ships.1.stats.destroyed', true, /not a starship in play/],
  ['boardings.0.defender', ships[2].id, /not a starship in play/],
  ['boardings.0.defender', ships[1].id, /boarding itself/],
  ['boardings.1', { ...boardings[0], id: NOBODY }, /boarding party .* twice/],
  ['volleys.0.target', NOBODY, /not a fighter in play/],
  ['volleys.0.hits', 1e9, /more hits/],
  ['volleys.0.blocks', 7, /more blocks/],
  ['volleys.1', { ...volleys[0], id: NOBODY }, /twice/],
  ['ships.2.lastTarget', NOBODY, /last target of Viper/],
  ['ships', Array(251).fill(ships[4]), /holds 250 ships/],
  ['ready', Array(100_000).fill('a'), /more than a table can: a list or an object of over 1,000 entries/],
  ['ships.0.note', 'x'.repeat(1001), /more than a table can: a text of over 1,000 characters/],
  ['ready', ['1', 2, '3', 4, 5, 6, '7'], /game.ready\[1\] is wrong.*ready\[3\] is wrong.*ready\[4\] is wrong[^;]*$/],
  ['ships', [...ships, ...Array(900).fill({ kind: 'sub' })], /game.ships\[5\].id is missing/],
  ['clock', [1, 2, 3, 4], /game.clock is wrong/],
])('a game with a bad %s is refused', async (path, value, message) => {
  expect(await refused(edited(path, value))).toMatch(message);
});

test.each([
  [
    'a newer version',
    exported.replace('"version": 3', '"version": 4, "more": 1'),
    /version 4, from a newer.*\n.*update/,
  ],
  ['half a file', exported.slice(0, 500), /cut short/],
  ['a missing comma', exported.replace('"version": 3,', '"version": 3'), /not valid JSON at line 4/],
  ['other JSON', '{"rolls":[]}', /not an exported table/],
  ['a CSV', 'name\nKestrel', /not an exported table.*\n.*fleet import/],
  [
    'too many values, before it is parsed',
    `{"a":[${'{},'.repeat(175_000)}`,
    /more than a table can: over 175,000 values/,
  ],
  ['commas and brackets in its text', `{"a":[${`"\\"${',['.repeat(400)}",`.repeat(900)}0]}`, /format or version/],
  ['deep nesting', `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, /more than a table can: over 100 levels/],
  ['no game', '{"format":"astrogator-table","version":3,"game":null}', /game is wrong/],
  [
    'a prototype',
    exported.replace('"settings": {', '"settings": {"__proto__": {"advance": "anyone"},'),
    /unknown field/,
  ],
])('%s is refused', async (_, data, message) => {
  expect(await refused(data)).toMatch(message);
});

test('only a GM imports', async () => {
  expect(await refused(exported, 'red')).toContain('Only a GM');
});

test('the fullest table fits within both limits', async () => {
  const weapons = Array(19).fill('5xtorpedo(LF/RF/R/RR/LR/L)').concat('4xbeam(LF/RF/R/RR/LR/L)').join('+');
  const gm = await tableWith(
    `/ship add name:K class:dreadnought count:250 owner:red stats:weapons=${weapons}`,
    '/map start',
  );
  const game = await gm.game();
  const corners = Array.from({ length: 24 }, (_, index) => ({ column: 999_000 + index, row: -999_000 }));
  const long = (label, length = 32) => label + '🚀'.repeat(length - label.length);
  const ships = game.ships.map((ship) => ({
    ...ship,
    name: long(ship.name),
    side: long(ship.name),
    note: long('', 300),
    firedAt: Array(99).fill(0),
    position: { ...ship.position, track: { turn: 1, corners } },
    counters: Array.from({ length: 12 }, (_, n) => ({ name: long(`${ship.name}.${n}`), left: 999_998, full: 999_999 })),
  }));
  const data = formatTable({ ...game, ships });
  expect(data.length).toBeLessThan(TABLE_MEGABYTES * MEGABYTE);
  expect((await parseTableFile(data)).ships).toEqual(ships);
  expect(formatFleet(ships).length).toBeLessThan(2 * MEGABYTE);
});

test.each([
  ['table import', edited('ships', ships.toReversed())],
  ['table import', edited('ships', ships.slice(0, 4))],
  ['fleet import', 'name\nMerlin\nHobby'],
])('/undo takes back %s %#', async (name, data) => {
  const table = await tableWith();
  await table.upload('table import', exported);
  expect((await table.upload(name, data)).refused).toBe(false);
  await table.run('/undo');
  expect(await table.game()).toEqual(await source.game());
});
