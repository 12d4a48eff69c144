import { expect, test } from 'vitest';
import { messageOf } from '../../../src/discord/messages.js';
import { refusalOf } from '../../support/table.js';
import { afterTurn, pick, selectOf } from '../support/reports.js';
import { ship } from '../support/state.js';

// Red's home is 0303, with a yield of 10 and 20 BP in stock.

const star = (hex, more) => ({ hex, seen: 1, owned: false, ...more });
const HOME = star(303, { owned: true, home: true, yield: 10 });
const blueAt = (hex, seen = 1) => ({ hex, side: 'blue', warpships: 1, systemships: 0, seen });
const labelsOf = (answer, start) => selectOf(answer, start).choices.map(({ label }) => label);

async function redAfter(changes) {
  const gm = await afterTurn(changes);
  const red = gm.as('red');
  return { gm, red, page: await red.run('/play'), plans: async () => (await gm.campaign()).empires[0].plans };
}

/** Blue has a warship at Red's home. */
function besieged(ships = [], more = {}) {
  return redAfter({
    ships: [ship('blue', 1, 303, 'PD5 B2'), ...ships],
    charts: { red: { contacts: [blueAt(303)] } },
    ...more,
  });
}

test('the report opens on a besieged home, idle ships and BP, and leaves routine moves to the end', async () => {
  const moved = { seat: 'red', type: 'moved', ship: 'W1', from: 303, to: 306, halt: 'arrived', left: 0, dropped: 0 };
  const { red, page } = await besieged([ship('red', 1, 306, 'PD5 B3')], {
    news: [moved, { seat: 'red', type: 'tech', level: 1 }],
  });
  expect(page.plain.split('\n').slice(1, 5)).toEqual([
    "⚠ Your home at 0303 falls this turn to Blue's 1 warpship, unless you fight for it. W1 can be there in time.",
    'Idle: W1 at 0306',
    'BP to spend: 20 at 0303',
    expect.anything(),
  ]);
  expect(page.fields.map(({ name }) => name)).toEqual(['Gains', 'Empire']);
  expect((await red.run('/campaign report')).plain).toBe(page.plain);
  expect((await red.press(page, 'Full report')).fields.at(-1).value).toBe('W1 moved from 0303 to 0306.');
});

test('Defend sends the warships that can arrive this turn, builds a guard, and saves the home', async () => {
  const { gm, red, page, plans } = await besieged([
    ship('red', 1, 306, 'PD3 B3'),
    ship('red', 2, 307, 'PD3 B3'),
    ship('red', 3, 304, 'PD5'),
  ]);
  const after = await red.press(page, 'Defend 0303');
  expect((await plans()).courses).toMatchObject([{ ship: 1, steps: [305, 304, 303] }]);
  expect((await plans()).orders).toMatchObject([{ type: 'build', world: 303, warp: false }]);
  expect(after).toMatchObject({
    audience: 'update',
    plain: expect.stringMatching(/for 20 BP.*W1 and S4 will defend/s),
  });
  expect(after.labels).not.toContain('Defend 0303');
  expect((await red.press(after, 'Ready')).plain).toContain('You are ready');
  await gm.as('blue').run('/campaign ready');
  expect(await gm.campaign()).toMatchObject({ turn: 3, worlds: [{ hex: 303, owner: 'red' }, {}] });
});

test.each([
  // The cheapest warpship costs 6 BP, and the odds are 4 to 1.
  ['PD1 B1', 2, /^You are not ready yet\n.*only a token, so it falls/, /only a token/],
  ['PD2 B1', 2, /^You are ready/, /worth over 12 BP, it falls this turn/],
])('a guard of %s against %i warpships is told what it can hold', async (design, warpships, ready, told) => {
  const { red, page } = await besieged([ship('red', 1, 303, design, { warp: false })], {
    rules: { siegeOdds: 4 },
    charts: { red: { contacts: [{ ...blueAt(303), warpships }] } },
  });
  expect(page.plain).toMatch(told);
  expect((await red.press(page, 'Ready')).plain).toMatch(ready);
});

test('Ready asks again while the home is undefended, and it then does fall', async () => {
  const { gm, red, page } = await besieged([ship('red', 1, 1010, 'PD5')]);
  await gm.as('blue').run('/campaign ready');
  const asked = await red.press(page, 'Ready');
  expect(asked.plain).toMatch(/^You are not ready yet\n⚠ Your home at 0303 falls.*No warship can be there in time/);
  expect(asked.labels).toEqual(['Defend 0303', 'My report', 'Ready anyway']);
  expect((await red.run('/campaign ready')).plain).toBe(asked.plain);
  expect((await gm.campaign()).turn).toBe(2);
  await red.press(asked, 'Ready anyway');
  expect((await gm.campaign()).worlds[0].owner).toBe('blue');
});

test('an ally at the home is no threat, and a colony’s fall is told without holding up Ready', async () => {
  const allied = await besieged([], { alliances: [['red', 'blue']] });
  expect(allied.page.plain).not.toContain('⚠');
  const { red, page } = await redAfter({
    worlds: [{ hex: 506, yield: 4, stock: 0, owner: 'red' }],
    charts: { red: { contacts: [blueAt(506)] } },
  });
  expect(page.plain).toContain('Your world at 0506 falls this turn');
  expect(page.labels).not.toContain('Defend 0506');
  expect((await red.press(page, 'Ready')).plain).toContain('You are ready');
});

test('a colony is not defended with the guard of the home', async () => {
  const { red, page, plans } = await redAfter({
    worlds: [{ hex: 305, yield: 4, stock: 0, owner: 'red' }],
    ships: [ship('red', 1, 303, 'PD5 B3'), ship('red', 2, 307, 'PD5 B3')],
    charts: { red: { contacts: [blueAt(305)] } },
    plans: { red: { guards: [{ ship: 1, hex: 303 }] } },
  });
  await red.press(page, 'Defend 0305');
  expect((await plans()).courses).toMatchObject([{ ship: 2, steps: [306, 305] }]);
});

test('a battered ship is first offered the nearest yard, and one tap repairs those at a world', async () => {
  const { red, page } = await redAfter({
    worlds: [{ hex: 310, yield: 4, stock: 2, owner: 'red' }],
    ships: [303, 310, 310, 308].map((hex, at) => ship('red', at + 1, hex, 'PD5 B5', { now: 'PD2 B1' })),
  });
  expect(labelsOf(page, 'Send W4')[0]).toBe('Repair at 0310, arriving this turn');
  const after = await red.press(page, 'Repair 3 ships');
  expect(after.plain).toContain('Repairing W1 and W2 for 9 BP.');
  expect(after.labels.filter((label) => label.startsWith('Repair'))).toEqual([]);
});

test('a fleet is offered what its player knows, and travels together', async () => {
  const { red, page, plans } = await redAfter({
    ships: [ship('red', 1, 305, 'PD5 B3'), ship('red', 2, 305, 'PD2 B1')],
    charts: {
      red: { stars: [HOME, star(307, { defended: true }), star(310, { owned: true })], contacts: [blueAt(306, 0)] },
    },
  });
  expect(selectOf(page, 'Send W1 and W2 at 0305').choices.slice(2)).toMatchObject([
    { label: 'Attack 0306, arriving this turn', description: "Blue's 1 warpship, seen on turn 0" },
    { label: 'Attack 0310, arriving on turn 4', description: "Someone's world" },
    { label: 'Claim 0307, arriving this turn', description: 'A star with a home defence' },
    { label: 'Defend 0303, arriving this turn', description: 'Your home' },
    ...['0505', '1010', '0515', '1505', '1515'].map((hex) => ({ value: hex, description: 'Unexplored space' })),
  ]);
  const sent = await pick(red, page, 'Send', 'Attack 0310');
  expect(sent.plain).toContain('W1 and W2 will reach 0310 on turn 4.');
  expect(sent.plain).not.toContain('Idle');
  await pick(red, await pick(red, await pick(red, sent, 'Choose', 'W1 and W2'), 'Choose', 'W2 at'), 'Send', 'Defend');
  expect((await plans()).courses).toMatchObject([
    { ship: 1, steps: [306, 307, 308, 309, 310], pace: 2 },
    { ship: 2, steps: [304, 303] },
  ]);
});

test('a ship that is told to stay, is exploring or is taking a star is not idle, then or next turn', async () => {
  const { gm, red, page } = await redAfter({
    worlds: [{ hex: 707, yield: 4, stock: 0 }],
    ships: [ship('red', 1, 303, 'PD5 B3'), ship('red', 2, 303, 'PD5'), ship('red', 3, 707, 'PD5')],
    charts: { red: { stars: [HOME, star(707)] } },
  });
  expect(page.plain).toContain('Idle: W1 at 0303, W2 at 0303\n');
  const after = await red.press(await pick(red, page, 'Send W1', 'Stay'), 'Explore with W2');
  expect(after.plain).not.toContain('Idle');
  await gm.run('/campaign resolve');
  expect((await red.run('/play')).plain).toContain('Idle: W3 at 0707\n');
});

test('a stock is offered what it can pay for, and a new ship goes to the rally point', async () => {
  const { red, plans } = await redAfter({
    ships: [ship('red', 1, 303, 'PD5 B3', { now: 'PD5 B1' })],
    charts: { red: { stars: [HOME, star(306, { owned: true })] } },
  });
  let page = await red.run('/order design name:Wasp design:PD4 B2', '/order design name:Ox design:PD20', '/play');
  expect(labelsOf(page, 'Spend the 20 BP').slice(0, 4)).toEqual([
    'Repair W1: 2 BP',
    'Build Wasp: 11 BP',
    'Build the largest warship: 20 BP',
    'Build a scout: 10 BP',
  ]);
  page = await pick(red, page, 'Every turn', 'New warpships go to 0306');
  page = await pick(red, page, 'Every turn', 'Research with 50%');
  expect(selectOf(page, 'Every turn').placeholder).toBe('Every turn: research 50%, new warpships go to 0306…');
  page = await pick(red, page, 'Spend the 15 BP', 'Repair W1');
  page = await pick(red, page, 'Spend the 13 BP', 'Build Wasp');
  expect(page.plain).toContain('Building W2, PD4 B2, at 0303 for 11 BP. It is bound for 0306.');
  page = await pick(red, await pick(red, page, 'Choose', '2 BP at 0303'), 'Spend the 2 BP', 'Research');
  expect(page.plain).toContain('Tech 1 has 7 of its 10 BP');
  expect((await plans()).orders.map(({ type }) => type)).toEqual(['research', 'repair', 'build', 'research']);
});

test('one tap builds a warship at every rich world, and two send them all, and no control outlasts its turn', async () => {
  const { gm, red, page, plans } = await redAfter({
    worlds: [99, 30, 12].map((stock, at) => ({ hex: 505 + 2 * at, yield: 5, stock, owner: 'red' })),
  });
  await red.press(page, 'Build 3 warships');
  expect((await plans()).orders.map(({ world }) => world)).toEqual([505, 507, 303]);
  expect((await refusalOf(red, () => red.press(page, 'Build 3 warships'))).plain).toContain('No world has the BP');
  const all = await pick(red, await red.run('/play'), 'Choose', '3 ships, in several hexes');
  await pick(red, all, 'Send 3 ships', 'Defend 0505');
  expect((await plans()).courses.map(({ ship, steps }) => [ship, steps.at(-1)]).sort()).toEqual([
    [2, 505],
    [3, 505],
  ]);
  await gm.run('/campaign resolve');
  expect((await refusalOf(red, () => pick(red, page, 'Spend', 'Research'))).plain).toContain('another turn');
});

test('an empire of 100 worlds and 400 ships fits in one message, and every fleet can be chosen', async () => {
  const many = (length, item) => Array.from({ length }, (_, at) => item(at));
  const hexes = many(100, (at) => (1 + 2 * Math.floor(at / 10)) * 100 + 2 + 2 * (at % 10));
  const name = (at) => `${'*'.repeat(27)} ${at}`;
  const { red, page } = await redAfter({
    worlds: hexes.map((hex) => ({ hex, yield: 11, stock: 999, owner: 'red' })),
    ships: many(400, (at) =>
      ship('red', at + 1, hexes[at % 20] + 100, at < 300 ? 'PD20 B12' : 'PD5', { name: name(at) }),
    ),
    charts: {
      red: {
        stars: hexes.map((hex) => star(hex, { owned: true })),
        contacts: hexes.slice(60).map((hex) => blueAt(hex)),
      },
    },
    battles: hexes.slice(0, 40).map((hex) => ({ hex, title: 'Battle', summary: 'You won. '.repeat(30), rounds: [] })),
    rules: { siegeOdds: 4 },
  });
  const { body, files } = messageOf(page);
  const { components } = body;
  const controls = components.flatMap((each) => each.components ?? []);
  expect(files.map((file) => file.name)).toEqual(['map.png']);
  expect(components.length + controls.length).toBeLessThanOrEqual(40);
  expect(controls).toHaveLength(page.buttons.length + 4);
  for (const { choices } of page.selects) {
    expect(choices.length).toBeLessThanOrEqual(25);
    expect(new Set(choices.map(({ value }) => value)).size).toBe(choices.length);
  }
  const offered = new Set();
  let shown = page;
  for (let step = 0; step < 5; step++) {
    const fleets = labelsOf(shown, 'Choose').filter((label) => /ships at.*idle$/.test(label));
    for (const label of fleets) offered.add(label);
    shown = await pick(red, shown, 'Choose', fleets.at(-1));
  }
  expect(offered.size).toBe(40);
});

test('a carrier fetches a systemship and drops it at another world, by taps', async () => {
  const { gm, red, page } = await redAfter({
    worlds: [{ hex: 305, yield: 4, stock: 0, owner: 'red' }],
    ships: [ship('red', 1, 304, 'PD5 SR1'), ship('red', 2, 303, 'PD2 B1', { warp: false })],
    charts: { red: { stars: [HOME, star(305, { owned: true, yield: 4 })] } },
  });
  const cargoLabels = (answer) => labelsOf(answer, 'Send').filter((label) => /^(Pick up|Drop)/.test(label));
  expect(cargoLabels(page)).toEqual(['Pick up S2 at 0303']);
  const fetching = await pick(red, page, 'Send', 'Pick up S2');
  expect(cargoLabels(fetching)).toEqual(['Drop S2 at 0305']);
  await refusalOf(red, () => pick(red, page, 'Send', 'Pick up S2'));
  expect((await pick(red, fetching, 'Send', 'Drop S2')).plain).toContain('W1 will drop S2 at 0305.');
  await gm.run('/campaign resolve');
  // One point to 0303, one to pick up, two to 0305 and one to drop.
  expect((await gm.campaign()).ships.map(({ hex, aboard }) => [hex, aboard])).toEqual([
    [305, undefined],
    [305, undefined],
  ]);
});

/** Red and Blue each have a scout at 0909, and know it. */
function met(more) {
  return redAfter({
    seats: ['red', 'blue', 'green'],
    ships: [ship('red', 1, 909, 'PD5'), ship('blue', 1, 909, 'PD5')],
    charts: { red: { contacts: [blueAt(909)] }, blue: { contacts: [{ ...blueAt(909), side: 'red' }] } },
    ...more,
  });
}

test('two players whose ships share a hex ally with a tap each', async () => {
  const { gm, red, page } = await met();
  expect(page.labels.filter((label) => label.startsWith('Ally'))).toEqual(['Ally with Blue']);
  expect((await red.press(page, 'Ally with Blue')).labels).not.toContain('Ally with Blue');
  await gm.as('blue').press(await gm.as('blue').run('/play'), 'Ally with Red');
  await gm.run('/campaign resolve');
  expect((await gm.campaign()).alliances).toEqual([['red', 'blue']]);
});

test('scouts, whose live battles wait on nobody, ally if both players have picked that', async () => {
  const { gm } = await met({ rules: { battles: 'live' } });
  for (const player of [gm.as('red'), gm.as('blue')]) {
    const page = await pick(player, await player.run('/play'), 'Every turn', 'Offer an alliance');
    expect(labelsOf(page, 'Every turn')).toContain('Stop offering alliances');
  }
  await gm.run('/campaign resolve');
  expect(await gm.campaign()).toMatchObject({ turn: 3, alliances: [['red', 'blue']] });
});

test.each([
  ['the only rival', { seats: ['red', 'blue'] }],
  ['computer players', { empires: { blue: { computer: true }, green: { computer: true } } }],
])('no alliance is offered with %s', async (_, more) => {
  const { page } = await met(more);
  expect([...page.labels, ...labelsOf(page, 'Every turn')].filter((label) => /all(y|iance)/i.test(label))).toEqual([]);
});
