import { expect, test } from 'vitest';
import { primaries } from '../support/panel.js';
import { openHost, refusalOf, seatAt } from '../support/table.js';

const open = (seat) => seat.send({ kind: 'press', customId: 'play panel' });
const advice = async (seat) => seat.send({ kind: 'press', customId: primaries(await open(seat))[0].customId });
const press = async (seat, label) => seat.press(await open(seat), label);

async function pick(seat, label) {
  const options = (await open(seat)).selects.flatMap(({ customId, choices }) =>
    choices.map((choice) => ({ customId, ...choice })),
  );
  const { customId, value } = options.find((each) => label.test(each.label));
  return seat.send({ kind: 'press', customId, picked: [value] });
}

/** Two friends in a scenario, with whoever has the first go first. */
async function friends(scenario) {
  const ann = seatAt(openHost(), { user: 'ann' });
  const seats = [ann, ann.as('bob')];
  await seats[1].press(await ann.run(`/play scenario:${scenario} opponent:bob`), 'Accept');
  return (await open(ann)).labels[0] === 'Refresh' ? seats.toReversed() : seats;
}

/** A dogfight with no terrain, in which only the first player has anything to do. */
async function dogfight() {
  for (;;) {
    const [first, second] = await friends('dogfight');
    if ((await open(second)).labels[0] !== 'Refresh') continue;
    for (const { name } of (await first.game()).openTable.markers)
      await first.as('gm').run(`/map marker name:${name} at:none`);
    return [first, second];
  }
}

const idOf = (seat) => seat.origin.member.id;

test('a run of moves reaches the channel as one message when the go passes, less any that was undone', async () => {
  const [first, second] = await dogfight();
  expect((await press(first, 'Right')).notices).toBeUndefined();
  await first.run('/undo');
  expect((await press(first, 'Left')).notices).toBeUndefined();
  await second.run('/roll d6');
  const notices = [];
  for (let taps = 0; taps < 3 && (await open(first)).labels.includes('End move'); taps++)
    notices.push(...((await press(first, 'End move')).notices ?? []));
  expect(notices).toMatchObject([{ labels: ['Open my panel'] }]);
  expect(notices[0].plain).toContain('(left)');
  expect(notices[0].plain).not.toContain('(right)');
  expect(notices[0].plain).toMatch(new RegExp(`Waiting for .*@${idOf(second)}`));
  expect((await first.tables.read('table')).metadata.untold).toBeUndefined();
});

test('a shot reaches the channel at once, after the moves that led to it', async () => {
  const [first] = await dogfight();
  await press(first, 'Ahead 1');
  const { notices } = await pick(first, /^Fire at/);
  expect(notices).toHaveLength(1);
  expect(notices[0].plain).toMatch(/\(ahead 1\)\.\n\w+ fires at/);
  expect((await first.tables.read('table')).metadata.untold).toBeUndefined();
});

test('the first mover who took the advice need not press Ready after the second', async () => {
  const [first, second] = await friends('battle');
  expect((await advice(first)).plain).toContain(`Waiting for @${idOf(second)}.`);
  expect((await advice(second)).plain).toMatch(/^Turn 1 of 10, phase 2/);
});

test('the first mover who moved by hand still has their say', async () => {
  const [first, second] = await friends('battle');
  await pick(first, /^Ahead 1:/);
  const { plain, notices } = await advice(second);
  expect(plain).not.toContain('phase 2');
  expect(notices[0].plain).toContain(`Waiting for @${idOf(first)}.`);
});

test('a speed that is kept is not announced, and a new one is', async () => {
  const [ann] = await friends('duel');
  expect((await pick(ann, /^Speed 12$/)).notices).toBeUndefined();
  expect((await pick(ann, /^Speed 8$/)).notices[0].plain).toContain('Valiant sets speed 8.');
});

test('a chase does not offer to reveal its orders, which takes a GM', async () => {
  const [first] = await friends('chase');
  await advice(first);
  const { labels } = await first.run('/turn show');
  expect(labels).toContain('Ready');
  expect(labels).not.toContain('Reveal orders');
});

test('the loser cannot become GM and undo the ending', async () => {
  const [loser] = await friends('duel');
  const asked = await press(loser, 'Resign');
  await loser.press(asked, asked.labels[0]);
  expect((await loser.run('/ship add Spare')).plain).toContain("is now this table's GM");
  await loser.run('/undo');
  expect((await refusalOf(loser, '/undo')).plain).toContain('nothing to undo');
  expect((await loser.game()).scenario.verdict.why).toBe('resigned');
});

test('the first panel tells what the computer did with the first move', async () => {
  for (;;) {
    const ann = seatAt(openHost(), { user: 'ann' });
    const { plain } = await ann.run('/play scenario:subs');
    if (!(await ann.game()).ships.some(({ moved }) => moved)) continue;
    return expect(plain).toContain('Mako moves at thrust');
  }
});
