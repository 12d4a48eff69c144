import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { decisionActions } from '../../../commands/warpwar/campaign/decide.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { seeded } from '../../support/dice.js';
import { catalog } from '../../support/table.js';
import { tableWithCampaign } from '../support/campaign.js';
import { CHANGES, CHANGES_BEFORE_THE_TURN, changed, midGame } from '../support/hidden.js';
import { plantReports } from '../support/reports.js';
import { ship } from '../support/state.js';

// Two tables are compared, so they must have the same secret and the same clock.
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomBytes: (length) => Buffer.alloc(length, 7),
}));
vi.useFakeTimers({ toFake: ['Date'], now: 0 });

/** Red shares its chart with its ally Green, who shares none back. */
function allied(campaign) {
  const [red, ...others] = campaign.empires;
  const empires = [{ ...red, plans: { ...red.plans, chartsFor: ['green'] } }, ...others];
  return { ...campaign, empires, alliances: [['red', 'green']] };
}

const GAMES = [
  midGame(1, 6, {}),
  midGame(2, 10, { lastReport: false, fighters: 'tubes', extraBeams: true }),
  allied(midGame(3, 8, { supply: true, staggeredTech: true, siegeOdds: 4 })),
];

const ORDERS = catalog.slashActions.filter(({ name }) => name.startsWith('order '));
const LOOKS = ['/campaign status', '/campaign report', '/campaign map', '/order list', '/campaign report player:blue'];
const LASTING = [
  '/order move all explore',
  '/order rally explore',
  '/order research share:40',
  '/order design Eye design:PD1',
];
const BOOKS = ['/roll d6', '/log', '/undo', '/table export', '/fair show', '/fair luck', '/fair reveal', '/ship list'];

/** What a player might type, guesses at the truth included: every star and every name, known to them or not. */
function guesses({ worlds, ships }) {
  const hexes = [...worlds, ...ships].map(({ hex }) => formatHex(hex));
  return [hexes, ships.map(({ name }) => name), ['', '1', '5', 'PD5 B3', 'Secret 1', 'home', 'blue', 'green']];
}

function inFull(answer) {
  const digest = (data) => createHash('sha256').update(Buffer.from(data)).digest('hex');
  return JSON.stringify(answer, (_, value) => (value?.type === 'Buffer' ? digest(value.data) : value), 1);
}

/** All that Red, who is a GM too, is shown in one seeded sitting. */
async function shownToRed(red, lists, seed, orders) {
  const dice = seeded(seed);
  const pick = (items) => items[dice.roll(items.length) - 1];
  const shown = [];
  async function note(pending) {
    const answer = await pending;
    shown.push(inFull(answer));
    return answer;
  }
  for (const line of [...LOOKS, ...BOOKS]) {
    const { buttons } = await note(red.say(line));
    const looks = buttons.filter(({ customId }) => /^(campaign (report|map)|order (list|page))/.test(customId));
    if (looks.length > 0) await note(red.send({ kind: 'press', customId: pick(looks).customId }));
  }
  for (const line of orders > 0 ? LASTING : []) await note(red.say(line));
  for (let count = 0; count < orders; count++) {
    const { name, options: declared } = ORDERS[count % ORDERS.length];
    const options = {};
    for (const [focused, { required, choices, suggest, type }] of Object.entries(declared)) {
      const offered = suggest ? await note(red.dispatcher.suggest({ ...red.origin, name, options, focused })) : [];
      const likely = choices ?? (type === 'flag' ? ['yes', 'no'] : offered.map(({ value }) => value));
      if (required || dice.roll(3) === 1)
        options[focused] = pick(likely.length > 0 && dice.roll(3) > 1 ? likely : pick(lists));
    }
    await note(red.send({ kind: 'command', name, options }));
  }
  return shown;
}

async function tableOf(campaign, othersOrder) {
  const gm = await tableWithCampaign(campaign);
  await gm.run('/table gm add:red');
  // Orders that spend nothing and move nothing, and would still show in a shared count of commits.
  for (const line of othersOrder ? ['/order standing targets:damaged', '/order standing targets:threat'] : [])
    await gm.as('gold').run(line);
  return gm;
}

function changes(from) {
  const names = fc.subarray(Object.keys(from), { minLength: 3 });
  return fc.tuple(fc.constantFrom(...GAMES.keys()), names, fc.nat(1e6));
}

test('nothing that Red cannot know changes any reply, picture, suggestion or refusal', async () => {
  const seen = [];
  await fc.assert(
    fc.asyncProperty(changes({ ...CHANGES, ...CHANGES_BEFORE_THE_TURN }), async ([game, names, seed]) => {
      const [one, other] = [await tableOf(GAMES[game]), await tableOf(changed(GAMES[game], names, seed), true)];
      expect(await other.campaign()).not.toEqual(await one.campaign());
      const shown = await shownToRed(one.as('red'), guesses(GAMES[game]), seed, 60);
      expect(await shownToRed(other.as('red'), guesses(GAMES[game]), seed, 60)).toEqual(shown);
      expect([one.logged, other.logged]).toEqual([[], []]);
      seen.push(...shown);
    }),
    { seed: 8, numRuns: 8, endOnFailure: true },
  );
  for (const kind of [/"refused": true/, /"refused": false/, /\.png"/, /"value": "\d{4}/])
    expect(seen.filter((each) => kind.test(each)).length, `${kind}`).toBeGreaterThan(8);
});

test('nor does it change what a turn tells Red or the channel', () =>
  fc.assert(
    fc.asyncProperty(changes(CHANGES), async ([game, names, seed]) => {
      const tables = [await tableOf(GAMES[game]), await tableOf(changed(GAMES[game], names, seed, true), true)];
      const [one, other] = await Promise.all(
        tables.map(async (gm) => [
          await gm.run('/campaign resolve'),
          await gm.store.get(`campaign:table:report:${GAMES[game].turn}:red`),
          await shownToRed(gm.as('red'), guesses(GAMES[game]), seed, ORDERS.length),
        ]),
      );
      // Everyone is told how many players hold a home, which a change far away may alter.
      const holders = async (gm) =>
        new Set((await gm.campaign()).worlds.filter(({ home }) => home).map(({ owner }) => owner)).size;
      fc.pre((await holders(tables[0])) === (await holders(tables[1])));
      expect(other).toEqual(one);
    }),
    { seed: 9, numRuns: 8, endOnFailure: true },
  ));

test('nor what Red is shown while the turn waits on its live battle', () =>
  fc.assert(
    fc.asyncProperty(changes(CHANGES), async ([game, names, seed]) => {
      const live = structuredClone(GAMES[game]);
      const { hex } = live.worlds.find(({ home }) => home === 'red');
      live.rules.battles = 'live';
      for (const { seat, plans } of live.empires.slice(0, 2))
        live.ships.push(ship(seat, plans.nextShip++, hex, 'PD6 B3 S2'));
      const campaigns = [live, changed(live, names, seed, true)];
      const holders = ({ worlds }) => new Set(worlds.filter(({ home }) => home).map(({ owner }) => owner)).size;
      fc.pre(holders(campaigns[0]) === holders(campaigns[1]));
      const [one, other] = await Promise.all(
        campaigns.map(async (campaign) => {
          const gm = await tableOf(campaign);
          const red = gm.as('red');
          const resolved = await gm.run('/campaign resolve');
          const report = await red.press(resolved.notices[0], 'Report so far');
          expect(report.plain).toMatch(/so far[\s\S]*waits on you/);
          const shown = [resolved.notices[0], report, await red.run('/order battle')];
          return [...shown, await red.press(report, 'Hand over all'), await shownToRed(red, [], seed, 0)];
        }),
      );
      expect(other).toEqual(one);
    }),
    { seed: 10, numRuns: 6, endOnFailure: true },
  ));

/**
 * Red has seen an enemy at its home, has no course set, and has BP to spend at every world. Its newest ships are a
 * damaged carrier and a systemship.
 */
function withDecisions(campaign) {
  const copy = structuredClone(campaign);
  const [red] = copy.empires;
  const { hex } = copy.worlds.find(({ home }) => home === 'red');
  red.chart.contacts.push({ hex, side: 'blue', warpships: 2, systemships: 0, seen: copy.turn - 1 });
  red.plans = { ...red.plans, orders: [], courses: [] };
  copy.ships = copy.ships.filter((ship) => ship.owner !== 'red' || ship.hex !== hex);
  copy.ships.push(
    ship('red', red.plans.nextShip++, hex, 'PD1', { warp: false }),
    ship('red', red.plans.nextShip++, hex, 'PD5 SR2', { now: 'PD4 SR2' }),
  );
  for (const world of copy.worlds) if (world.owner === 'red') world.stock += 30;
  return copy;
}

/** A control's action, with the first word of what is picked. */
function kindOf(customId, value = '') {
  return [customId.match(/^campaign ([\w-]+)/)[1], ...(value.match(/^[a-z]+/) ?? [])].join(' ');
}

/** What Red is shown for Ready, and then for a seeded run of taps on its report. Kinds not yet `used` go first. */
async function tappedByRed(campaign, seed, used, othersOrder) {
  const gm = await tableOf(campaign, othersOrder);
  await plantReports(gm, campaign);
  const [red, dice] = [gm.as('red'), seeded(seed)];
  const pick = (items) => items[dice.roll(items.length) - 1];
  let page = await red.run('/play');
  const shown = [inFull(page), inFull(await red.press(page, 'Ready'))];
  for (let tap = 0; tap < 14; tap++) {
    const buttons = page.buttons.filter(({ customId }) => /^campaign (?!ready|report|map)/.test(customId));
    const taps = [...page.selects, ...buttons].flatMap(({ customId, choices = [{}] }) =>
      choices.map(({ value }) => ({ customId, value, kind: kindOf(customId, value) })),
    );
    const untried = taps.filter(({ kind }) => !used.has(kind));
    const { customId, value, kind } = pick(untried.length > 0 ? untried : taps);
    const answer = await red.send({ kind: 'press', customId, picked: value && [value] });
    shown.push(`${customId} ${inFull(answer)}`);
    if (!answer.refused) used.add(kind);
    if (!answer.refused) page = answer;
  }
  expect(gm.logged).toEqual([]);
  return shown;
}

test('nor the decisions that a report offers, or what any of its controls answers', async () => {
  const [seen, used] = [[], new Set()];
  await fc.assert(
    fc.asyncProperty(changes({ ...CHANGES, ...CHANGES_BEFORE_THE_TURN }), async ([game, names, seed]) => {
      const campaign = withDecisions(GAMES[game]);
      const other = await tappedByRed(changed(campaign, names, seed), seed, new Set(used), true);
      const shown = await tappedByRed(campaign, seed, used);
      expect(other).toEqual(shown);
      seen.push(...shown);
    }),
    { seed: 10, numRuns: 6, endOnFailure: true },
  );
  expect([...used]).toEqual(
    expect.arrayContaining([
      ...decisionActions.map(({ name }) => expect.stringMatching(`^${name.replace('campaign ', '')}\\b`)),
      ...['explore', 'hold', 'load', 'unload'].map((word) => `send ${word}`),
      ...['warpship', 'systemship', 'repair', 'research'].map((word) => `spend ${word}`),
      ...['research', 'rally', 'diplomacy'].map((word) => `every-turn ${word}`),
    ]),
  );
  expect(seen.filter((each) => each.includes('You are not ready yet'))).toHaveLength(6);
});

test("the comparison does see a change to Red's own stock", async () => {
  const richer = structuredClone(GAMES[0]);
  richer.worlds.find(({ owner }) => owner === 'red').stock += 1;
  const [one, other] = [await tableOf(GAMES[0]), await tableOf(richer)];
  expect(await shownToRed(other.as('red'), [], 1, 0)).not.toEqual(await shownToRed(one.as('red'), [], 1, 0));
});

test("the table's books hold nothing of the campaign, and cannot take any of it back", async () => {
  const gm = await tableOf(GAMES[0]);
  await gm.run('/roll d6', '/ship add Kestrel');
  const { revision } = await gm.tables.read('table');
  await gm.as('red').run('/order standing stance:cautious', '/campaign resolve');
  expect((await gm.tables.read('table')).revision).toBe(revision);
  const record = await gm.record();
  await gm.run('/undo', '/redo', '/table reset');
  const { files } = await gm.run('/table export');
  await gm.upload('table import', files[0].data);
  expect(await gm.record()).toEqual(record);
});
