import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { mapRun, playStep, run } from '../support/runs.js';
import { refusalOf, tableWith } from '../support/table.js';

vi.mock('../../src/pictures/draw.js', () => ({ drawPicture: async (picture) => Buffer.from(JSON.stringify(picture)) }));

const random = vi.hoisted(() => ({ count: 0 }));
vi.mock('node:crypto', async (original) => {
  const crypto = await original();
  const next = () =>
    crypto
      .createHash('sha256')
      .update(`${random.count++}`)
      .digest();
  return {
    ...crypto,
    randomBytes: (size) => next().subarray(0, size),
    randomInt: (min, max) => min + (next().readUIntBE(0, 6) % (max - min)),
  };
});

const PLAYERS = ['red', 'blue'];
const SET_UP = [
  '/table rule aces.sealed yes',
  '/ship add Kestrel owner:red stats:security=70 speed=20',
  '/ship add Raptor owner:blue stats:security=45 speed=20',
  '/ship add Merlin owner:green stats:security=45 speed=20',
  '/ship add Viper class:fighter owner:red stats:energy=red extra-guns=yes',
  '/ship add Wasp class:fighter owner:blue stats:armour=yes energy=red',
  '/ship add Orca class:agile-sub owner:blue stats:thrust=10',
];

/** Chance would seldom aim these at the ship with the sealed order. */
const LOOKS = [
  ...['transwarp status', 'transwarp plan 40', 'transwarp engine', 'ship show', 'ship stats', 'log'].map(
    (line) => `/${line} ship:Merlin`,
  ),
  ...['/ship list', '/turn show', '/table export', '/fleet export'],
];

/** What the rules let a player do to another's ship. Each gives the fields that may change. */
const RECORDED = [
  // Damage, whether it is typed in or comes of an attack, a boarding, a tractor beam or a collapsing wormhole.
  [
    /^(ship damage|fire|attack|board|tractor|xon anomaly)/,
    (field) => !['id', 'name', 'class', 'note', 'counters', 'side', 'owner'].includes(field),
  ],
  // A boarding that is won for good passes the prize to its captors.
  [/^board/, (field, after) => after.prize && ['side', 'owner'].includes(field)],
  // A new map has a place for every ship, and a ship in tow goes where its holder does.
  [/^map start/, (field) => ['position', 'spot'].includes(field)],
  [/^move/, (field, after, game) => field === 'position' && game.beams.some(({ held }) => held === after.id)],
  // Nobody goes on tracking a fighter that has gone.
  [/./, (field, after) => field === 'lastTarget' && after.lastTarget === undefined],
];

function controllerOf({ boardings, ships }, ship) {
  const held = boardings.find(({ defender, stage }) => defender === ship.id && ['held', 'retaliation'].includes(stage));
  return held ? ships.find(({ id }) => id === held.attacker).owner : ship.owner;
}

function forbiddenChanges(user, action, before, after) {
  return before.ships.flatMap((ship) => {
    if (!ship.owner || ship.owner === user) return [];
    const now = after.ships.find(({ id }) => id === ship.id);
    if (!now) return `${ship.name} was removed`;
    const acts = controllerOf(before, ship) === user && !action.startsWith('ship ');
    // Saves that were waiting on its attack land before whatever the attacker does next.
    const hit = before.volleys.some(
      ({ attacker, target }) =>
        target === ship.id && [user, undefined].includes(before.ships.find(({ id }) => id === attacker).owner),
    );
    const allowed = (field) =>
      acts ||
      (hit && field === 'stats') ||
      RECORDED.some(([pattern, may]) => pattern.test(action) && may(field, now, before));
    const changed = Object.keys({ ...ship, ...now }).filter(
      (field) => JSON.stringify(ship[field]) !== JSON.stringify(now[field]),
    );
    return changed.filter((field) => !allowed(field)).map((field) => `${ship.name}'s ${field} changed`);
  });
}

/** Green seals an order and never presses Ready, so that the clock cannot move and the order cannot be revealed. */
async function play(steps, setUp, secretSpeed) {
  random.count = 0;
  const table = await tableWith(...SET_UP, ...setUp);
  const { ruleSet } = await table.game();
  await table.as('green').run(`/speed ${secretSpeed}`);
  const [offered, seen, accepted] = [[], [], []];
  for (const [index, [user, step]] of steps.entries()) {
    const player = user === 'gm' ? PLAYERS[index % 2] : user;
    const before = await table.tables.read('table');
    const answer = await playStep(table, [player, step], offered);
    const after = await table.tables.read('table');
    seen.push(JSON.stringify(answer));
    expect(after.metadata.gms).toEqual(['gm']);
    expect(after.game).toMatchObject({ settings: before.game.settings, ruleSet, clock: { now: 0 } });
    const others = ({ game }) =>
      game.sealed.filter(({ ship }) =>
        after.game.ships.some(
          ({ id, name, stats }) =>
            id === ship &&
            name === 'Merlin' &&
            !stats.destroyed &&
            controllerOf(before.game, before.game.ships[2]) === 'green',
        ),
      );
    expect(others(after)).toEqual(others(before));
    if (after.revision === before.revision) continue;
    const entry = await table.tables.entry(after, after.revision);
    const { action } = entry.origin ? await table.tables.entry(after, entry.origin) : entry;
    expect(forbiddenChanges(player, action, before.game, after.game), `${player}: ${entry.line}`).toEqual([]);
    accepted.push(action);
  }
  for (const line of LOOKS) seen.push(JSON.stringify(await table.as('red').say(line)));
  const asked = { name: 'speed', focused: 'speed', options: { ship: 'Merlin' } };
  seen.push(JSON.stringify(await table.dispatcher.suggest({ ...table.as('red').origin, ...asked })));
  for (const user of PLAYERS) {
    await refusalOf(table.as(user), '/table reset');
    await refusalOf(table.as(user).at('elsewhere'), '/table reset');
  }
  expect(table.logged).toEqual([]);
  return { seen, accepted };
}

test.each([
  ['no map', [], run, 30],
  ['an ACES map', ['/map start size:9x9 game:aces'], mapRun, 12],
  ['a XON map', ['/table game xon', '/map start size:9x9'], mapRun, 12],
])(
  "with %s, players who are not GMs never change another's ship, see a sealed order or become GMs",
  async (_, setUp, runs, count) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const actions = new Set();
    await fc.assert(
      fc.asyncProperty(runs, async (steps) => {
        const [slow, fast] = [await play(steps, setUp, 12), await play(steps, setUp, 29)];
        // Two tables that differ only in Green's order look the same to everyone else.
        expect(slow.seen).toEqual(fast.seen);
        for (const action of slow.accepted) actions.add(action);
      }),
      { seed: 14, numRuns: Number(process.env.RUNS ?? count) },
    );
    vi.useRealTimers();
    expect(actions.size).toBeGreaterThan(count / 2);
  },
);
