import { afterEach, describe, expect, test, vi } from 'vitest';
import { ACES_TACTICS } from '../../src/rules/aces/tactics.js';
import { condensed } from '../../src/wording/play/panel.js';
import { checked, primaries } from '../support/panel.js';
import { contents, openHost, seatAt, tableWith } from '../support/table.js';

const open = (seat) => seat.send({ kind: 'press', customId: 'play panel' });
const tap = (seat, panel) => seat.send({ kind: 'press', customId: primaries(panel)[0].customId });
const pick = (seat, { customId }, { value }) => seat.send({ kind: 'press', customId, picked: [value] });
const ready = (seat, panel) =>
  seat.press(
    panel,
    panel.labels.find((label) => label.startsWith('Ready')),
  );

/** An ACES map that a GM has set up for Ann and Bob. */
async function byHand(...more) {
  const gm = await tableWith(
    '/table game aces',
    '/ship add Kestrel side:Blue',
    '/ship add Raptor side:Red',
    '/ship assign Kestrel owner:ann',
    '/ship assign Raptor owner:bob',
    ...more,
    '/map start',
  );
  return { gm, ann: gm.as('ann'), bob: gm.as('bob') };
}

async function unchangedBy(seat, press) {
  const before = await contents(seat.adapter);
  const answer = await press();
  expect(await contents(seat.adapter)).toEqual(before);
  expect(answer.notices).toBeUndefined();
  return answer;
}

afterEach(() => vi.useRealTimers());

describe('presses', () => {
  test('a doubled press counts once', async () => {
    const { ann } = await byHand();
    const panel = await open(ann);
    expect(await tap(ann, panel)).toMatchObject({ audience: 'update', stored: true });
    const again = await unchangedBy(ann, () => tap(ann, panel));
    expect(again.audience).toBe('update');
    expect(again.plain).toContain('out of date');
  });

  test("another player's orders leave a panel good", async () => {
    const { ann, bob } = await byHand();
    const panel = await open(ann);
    await ready(bob, await open(bob));
    expect((await tap(ann, panel)).stored).toBe(true);
  });

  test('the advice is not planned again at a table that has not changed', async () => {
    const advise = vi.spyOn(ACES_TACTICS, 'advise');
    const plansBeforeOrders = async (between) => {
      const { ann, bob } = await byHand();
      const panel = await open(ann);
      await between(bob);
      advise.mockClear();
      expect((await tap(ann, panel)).stored).toBe(true);
      return advise.mock.calls.filter(([{ ship }]) => ship.name === 'Kestrel' && !ship.order).length;
    };
    expect(await plansBeforeOrders(() => {})).toBe(0);
    expect(await plansBeforeOrders((bob) => bob.run('/roll 2d6'))).toBe(1);
    advise.mockRestore();
  });

  test('a choice from before the clock moved does nothing', async () => {
    const { gm, ann } = await byHand();
    const panel = await open(ann);
    await gm.run('/turn next step:turn');
    const [select] = panel.selects;
    expect((await unchangedBy(ann, () => pick(ann, select, select.choices[0]))).plain).toContain('out of date');
    expect((await unchangedBy(ann, () => tap(ann, panel))).plain).toContain('out of date');
  });

  test('a move that is not on offer does nothing', async () => {
    const { ann } = await byHand();
    const [select] = (await open(ann)).selects;
    expect((await unchangedBy(ann, () => pick(ann, select, { value: 'no such move' }))).plain).toContain('out of date');
  });

  test.each(['bob', 'eve', 'gm'])("%s gets nothing from Ann's controls but a panel of their own", async (user) => {
    const { ann } = await byHand();
    const [panel, other] = [await open(ann), ann.as(user)];
    const own = await open(other);
    for (const { customId, choices } of [...panel.buttons, ...panel.selects]) {
      const picked = choices && [choices[0].value];
      const answer = await unchangedBy(ann, () => other.send({ kind: 'press', customId, picked }));
      expect(answer.audience).toBe('private');
      expect(answer.plain.replace(/^.*\n/, '')).toBe(own.plain);
    }
  });

  test('a button works after a restart', async () => {
    const { ann } = await byHand();
    const panel = await open(ann);
    expect((await tap(seatAt(openHost(ann.adapter), { user: 'ann' }), panel)).stored).toBe(true);
  });
});

test('a private order reaches neither the channel, the log nor a spectator, and its player can undo it', async () => {
  const { ann, bob } = await byHand();
  await bob.run('/roll d6');
  const [before, watched] = [await ann.game(), await open(ann.as('eve'))];
  const select = (await open(ann)).selects.find(({ placeholder }) => /steering/i.test(placeholder));
  const choice = select.choices.findLast(({ selected }) => !selected);
  expect((await pick(ann, select, choice)).notices).toBeUndefined();
  expect(await ann.game()).not.toEqual(before);
  expect((await ann.journal()).at(-1).line).toBe('Kestrel has its orders.');
  const after = await open(ann.as('eve'));
  expect([after.plain, after.files]).toEqual([watched.plain, watched.files]);
  await ann.run('/undo');
  expect(await ann.game()).toEqual(before);
});

test('a Ready is not announced, and whoever stays away is pinged once', async () => {
  const { ann, bob } = await byHand();
  await bob.run('/roll d6');
  const waiting = await ready(ann, await open(ann));
  expect(waiting.notices).toBeUndefined();
  expect(waiting.plain).toContain('Waiting for @bob.');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 6 * 60_000 });
  const reminded = await tap(ann, waiting);
  expect(reminded.notices.map(({ pings }) => pings)).toEqual([['bob']]);
  await unchangedBy(ann, () => tap(ann, reminded));
  vi.setSystemTime(Date.now() + 6 * 60_000);
  const moved = await ready(bob, await open(bob));
  expect(moved.notices).toMatchObject([{ labels: ['Open my panel'], pings: ['ann'] }]);
});

test("a GM's panel has the unclaimed ships, and the clock waits for it", async () => {
  const { gm, ann, bob } = await byHand('/ship add Hawk side:Red', '/ship add Owl side:Red');
  for (const seat of [ann, bob]) await ready(seat, await open(seat));
  expect((await gm.game()).clock.now).toBe(0);
  const ships = (await open(gm)).selects.at(-1);
  expect(ships.choices.map(({ label }) => label)).toEqual(['Orders for Hawk', 'Orders for Owl']);
  const owl = await pick(gm, ships, ships.choices[1]);
  expect(owl.selects.at(-1).choices[1].selected).toBe(true);
  await ready(gm, owl);
  expect((await gm.game()).clock.now).toBeGreaterThan(0);
});

test('a GM with no players moves the clock, once for each Ready', async () => {
  const gm = await tableWith('/table game aces', '/ship add Kestrel', '/ship add Raptor', '/map start');
  await ready(gm, await open(gm));
  const { now } = (await gm.game()).clock;
  expect(now).toBeGreaterThan(0);
  expect(now).toBeLessThanOrEqual(96);
});

test('a table with no map is offered one, and its turn report then opens the panel', async () => {
  const gm = await tableWith('/table game aces', '/ship add Kestrel', '/ship add Raptor');
  await gm.press(await open(gm), 'Start a map');
  const panel = await gm.press(await gm.run('/turn show'), 'Open my panel');
  expect(panel.audience).toBe('private');
  expect(panel.files).toHaveLength(1);
});

describe('with no map', () => {
  async function withoutMap(game = 'aces', kind = 'cruiser') {
    const gm = await tableWith(
      `/table game ${game}`,
      ...['Kestrel', 'Hawk', 'Raptor'].map((name) => `/ship add ${name} class:${kind}`),
      '/ship assign Kestrel owner:ann',
      '/ship assign Hawk owner:ann',
      '/ship assign Raptor owner:bob',
    );
    return { ann: gm.as('ann'), bob: gm.as('bob') };
  }

  test('Ready edits the panel, counts once, and sends the new turn to the channel', async () => {
    const { ann, bob } = await withoutMap();
    const [first, other] = [checked(await ann.run('/play')), await open(bob)];
    const waiting = checked(await tap(ann, first));
    expect(waiting).toMatchObject({ audience: 'update', labels: ['Refresh', 'Start a map'] });
    expect(waiting.plain).toContain('Waiting for @bob.');
    expect((await unchangedBy(ann, () => tap(bob, first))).audience).toBe('private');
    const moved = checked(await tap(bob, other));
    expect(moved.audience).toBe('update');
    expect([moved, ...moved.notices].map(({ plain }) => plain.split('\n')[0])).toEqual(['Turn 2', 'Turn 2']);
    expect(moved.notices[0].labels).toContain('Open my panel');
    expect((await unchangedBy(bob, () => tap(bob, other))).plain).toContain('out of date');
    expect((await tap(ann, waiting)).labels[0]).toBe('Ready');
    expect((await open(ann.as('eve'))).labels).toEqual(['Refresh']);
  });

  test('it has the card and the buttons of whichever ship is picked', async () => {
    const { ann } = await withoutMap('fighters', 'fighter');
    const [ships] = (await open(ann)).selects;
    const hawk = checked(await pick(ann, ships, ships.choices[1]));
    expect(hawk.described).toContain('card of Hawk');
    expect((await ann.press(hawk, 'Move 1')).plain).toContain('Hawk');
  });
});

test('a ship that the map is not for holds nobody up', async () => {
  const { gm, ann, bob } = await byHand();
  await gm.run('/ship add Orca class:sub side:Blue', '/ship assign Orca owner:cy');
  for (const seat of [ann, bob]) await ready(seat, await open(seat));
  const panel = checked(await open(gm.as('cy')));
  expect(panel.plain).toContain('Orca · not on this map');
  await tap(gm.as('cy'), panel);
  expect((await gm.game()).clock.now).toBeGreaterThan(0);
});

test('the result is told once to a player who was waiting for it', async () => {
  const ann = seatAt(openHost(), { user: 'ann' });
  const seats = [ann, ann.as('bob')];
  await seats[1].press(await ann.run('/play scenario:duel opponent:bob'), 'Accept');
  const panels = [await open(ann), await open(seats[1])];
  let taps = 0;
  for (; taps < 240 && !(await ann.game()).scenario.verdict; taps++)
    panels[taps % 2] = await tap(seats[taps % 2], panels[taps % 2]);
  const { plain } = await tap(seats[taps % 2], panels[taps % 2]);
  expect(plain).toMatch(/^(\w+ wins|Draw):/);
  expect(plain.match(/ wins:|Draw:/g)).toHaveLength(1);
  expect(plain).not.toContain('⚠ That');
});

test('an exchange of fire leaves each player as ready as their panel says', async () => {
  const ann = seatAt(openHost(), { user: 'ann' });
  const seats = [ann, ann.as('bob')];
  await seats[1].press(await ann.run('/play scenario:battle opponent:bob'), 'Accept');
  for (let taps = 0; taps < 12 && !(await ann.game()).scenario.verdict; taps++) {
    const seat = seats[taps % 2];
    const { labels } = await tap(seat, await open(seat));
    expect((await open(seat)).labels).toEqual(labels);
  }
});

test('a long run of events keeps its latest, and counts the rest', () => {
  const text = condensed(
    Array.from({ length: 200 }, (_, index) => `Event ${index + 1} ${'of some length '.repeat(5)}`),
  );
  const [note, ...kept] = text.split('\n');
  expect(text.length).toBeLessThan(1600);
  expect(note).toContain(`${200 - kept.length} earlier events`);
  expect(kept.at(-1)).toContain('Event 200');
});
