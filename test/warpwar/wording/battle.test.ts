import { expect, test } from 'vitest';
import { battleViewOf } from '../../../src/rules/warpwar/battle/view.js';
import { battleAccount } from '../../../src/wording/warpwar/battle-account.js';
import { battleOf, beam, fight, HEX, missiles, order } from '../support/battle.js';
import { fightOut } from '../support/captain.js';
import { RULES, ship } from '../support/state.js';

const told = (battle, side = 'red') => battleAccount(battleViewOf(battle, side));
const linesOf = (battle, side) => told(battle, side).rounds.at(-1).split('\n');

// The rulebook's example: a tech 2 beam at 4, a plain hit, on a tech 1 screen at 3, does 2.
const BEAM_DUEL = fight(
  battleOf([
    ship('red', 1, HEX, 'PD6 B4', { tech: 2, name: 'Vigil' }),
    ship('blue', 7, HEX, 'PD6 S3 SR2', { tech: 1, name: 'Secret' }),
  ]),
  [order('red-1', 'attack', 1, beam(4, 'blue-1')), order('blue-1', 'attack', 2, { screen: 3 })],
);

test('a round gives each order, each shot and the damage after screens', () => {
  expect(told(BEAM_DUEL)).toEqual({
    title: 'Battle at 0505 against Blue',
    summary: 'Undecided after 1 round. No losses.',
    rounds: [
      [
        '**Round 1**',
        '**Vigil** attacks: drive 1, beam 4',
        '↳ beam at Blue 1 (−1): hit for 6',
        'Blue 1 (warpship) attacks: drive 2, screen 3',
        'Blue 1 takes 2 (4 screened)',
      ].join('\n'),
    ],
  });
});

test('only its owner reads the name and state of a ship', () => {
  expect(linesOf(BEAM_DUEL, 'blue').slice(1)).toEqual([
    'Red 1 (warpship) attacks: drive 1, beam 4',
    '↳ beam at **Secret** (−1): hit for 6',
    '**Secret** attacks: drive 2, screen 3',
    '**Secret** takes 2 (4 screened): `PD6 S3 SR0/2`',
  ]);
});

test('a kind is given once, and a screen that holds and an escape are told', () => {
  const held = fight(BEAM_DUEL, [
    order('red-1', 'dodge', 2, beam(1, 'blue-1')),
    order('blue-1', 'dodge', 2, { screen: 3 }),
  ]);
  expect(linesOf(held).slice(2)).toEqual([
    '↳ beam at Blue 1 (0): hit for 3',
    'Blue 1 dodges: drive 2, screen 3',
    'Blue 1 screens all 3',
  ]);
  const gone = fight(held, [order('red-1', 'attack', 2, beam(4, 'blue-1')), order('blue-1', 'retreat', 6)]);
  expect(linesOf(gone).slice(2)).toEqual([
    '↳ beam at Blue 1 (−4): escapes',
    'Blue 1 retreats: drive 6',
    'Escaped: Blue 1',
  ]);
  expect(told(gone).summary).toBe('You won in 3 rounds. Blue fled with 1 ship.');
  expect(told(gone, 'blue').summary).toBe('Red won in 3 rounds. You fled with 1 ship.');
});

test('tech 1 missiles at drives 3 and 4 do 8 to an attacker at drive 2 with a screen at 1', () => {
  const ships = [ship('red', 1, HEX, 'PD4 T4 M6', { tech: 1 }), ship('defence', 1, HEX, 'PD5 S3', { warp: false })];
  const battle = fight(battleOf(ships), [
    order('red-1', 'dodge', 0, missiles('defence-1', 3, 4, 7, 7)),
    order('defence-1', 'attack', 2, { screen: 1 }),
  ]);
  expect(linesOf(battle).slice(1)).toEqual([
    'Defence 1 (systemship) attacks: drive 2, screen 1',
    '**W1** dodges: drive 0, 4 tubes',
    '↳ drive 3 missile at Defence 1 (+1): hit +2 for 5',
    '↳ drive 4 missile at Defence 1 (+2): hit +1 for 4',
    '↳ 2 × drive 7 missile at Defence 1 (+5): miss',
    'Defence 1 takes 8 (1 screened)',
    '💥 Destroyed: Defence 1',
  ]);
  expect(told(battle).title).toBe('Battle at 0505 against the home defence');
  expect(told(battle).summary).toBe('You won in 1 round. The home defence lost 1 ship.');
});

const CARRIER = [
  ship('red', 1, HEX, 'PD1 SR2'),
  ship('red', 2, HEX, 'PD2 B1', { warp: false, aboard: 1 }),
  ship('red', 3, HEX, 'PD2 B1', { warp: false, aboard: 1 }),
  ship('blue', 1, HEX, 'PD9 B5'),
];

test('systemships are dropped and picked up', () => {
  const dropped = fight(battleOf(CARRIER), [order('red-1', 'dodge', 0, { unload: 3 })]);
  expect(linesOf(dropped).at(-1)).toBe('Dropped: **S3**');
  expect(linesOf(dropped, 'blue').at(-1)).toBe('Dropped: Red 2 (systemship)');
  const gone = fight(dropped, [order('red-1', 'retreat', 0, { load: 3 })]);
  expect(linesOf(gone).slice(-2)).toEqual(['Picked up: **S3**', 'Escaped: **W1**']);
});

test('cargo that dies unseen is told to its owner alone', () => {
  const battle = fight(battleOf(CARRIER), [order('red-1', 'dodge', 0), order('blue-1', 'attack', 2, beam(5, 'red-1'))]);
  expect(linesOf(battle).slice(-3)).toEqual([
    '**W1** takes 6',
    '💥 Destroyed: **W1**',
    'Lost in the racks: **S2** and **S3**',
  ]);
  expect(told(battle).summary).toBe('Blue won in 1 round. You lost 3 ships.');
  expect(told(battle, 'blue').summary).toBe('You won in 1 round. Red lost 1 ship.');
  expect(linesOf(battle, 'blue').at(-1)).toBe('💥 Destroyed: Red 1');
});

test('fighters are launched, fly at two drives and are shot down', () => {
  const rules = { ...RULES, fighters: 'systemship' };
  const opening = battleOf([ship('red', 1, HEX, 'PD2 L1 F2'), ship('blue', 1, HEX, 'PD9 B5')]);
  const launched = fight(opening, [order('red-1', 'dodge', 0, { launch: 2 })], rules);
  expect(linesOf(launched).at(-1)).toBe('Launched: **Red 2** (fighter) and **Red 3** (fighter)');
  const orders = [
    order('red-2', 'attack', 1, missiles('blue-1', 1, 9)),
    order('blue-1', 'attack', 1, beam(1, 'red-2')),
  ];
  const battle = fight(launched, orders, rules);
  expect(linesOf(battle).slice(2)).toEqual([
    '**Red 2** attacks: drive 1 and 9',
    '↳ run at Blue 1 (0): hit +2 for 3',
    '**Red 3** holds its fire: drive 1',
    'Blue 1 attacks: drive 1, beam 1',
    '↳ beam at **Red 2** (0): hit +2 for 3',
    'Blue 1 takes 3',
    '💥 Destroyed: **Red 2**',
  ]);
  expect(told(battle).summary).toBe('Undecided after 2 rounds. You lost 1 fighter.');
});

test('a truce, a withdrawal, a standoff and a shared win each have their summary', () => {
  const pair = (more) => [ship('red', 1, HEX, 'PD2', more), ship('blue', 1, HEX, 'PD2', more)];
  const idle = (battle) => fight(fight(fight(battle, []), []), []);
  expect(told(battleOf(pair())).summary).toBe('No round has been fought yet.');
  const truce = fight(battleOf(pair()), [order('red-1', 'diplomacy', 0), order('blue-1', 'diplomacy', 0)]);
  expect(told(truce).summary).toBe('A truce after 1 round. No losses.');
  expect(linesOf(truce).slice(-2)).toEqual(['Blue 1 (warpship) offers a truce: drive 0', 'The truce holds.']);
  expect(told(idle(battleOf(pair({ warp: false })))).summary).toBe('A standoff after 3 rounds. No losses.');
  const allied = idle(battleOf([ship('green', 1, HEX, 'PD2'), ...pair()], { alliances: [['red', 'green']] }));
  expect(told(allied).summary).toBe('You and Green won in 3 rounds. Blue withdrew 1 ship.');
  expect(told(allied).rounds[0]).toContain('Green 1 (allied warpship)');
  expect(linesOf(allied).at(-1)).toBe('Withdrew after three rounds without damage: Blue 1');
  const empty = fight(battleOf(pair()), [order('red-1', 'retreat', 1), order('blue-1', 'retreat', 1)]);
  expect(told(empty).summary).toBe('Nobody held the hex after 1 round. You fled with 1 ship. Blue fled with 1 ship.');
});

test('a side that leaves two others behind cannot say who won', () => {
  const ships = ['red', 'blue', 'green'].map((side) => ship(side, 1, HEX, 'PD2'));
  const battle = fight(battleOf(ships), [order('red-1', 'retreat', 2)]);
  expect(told(battle).summary).toBe('The hex was left to Blue and Green after 1 round. You fled with 1 ship.');
});

test('a name stays text', () => {
  const battle = fight(
    battleOf([ship('red', 1, HEX, 'PD2', { name: '*x* @everyone' }), ship('blue', 1, HEX, 'PD2')]),
    [],
  );
  expect(linesOf(battle)[1]).toBe('**\\*x\\* @\u200beveryone** attacks: drive 0');
});

const fleet = (side, count, design, more) =>
  Array.from({ length: count }, (_, n) => ship(side, n + 1, HEX, design, more));

test('a large round is told in totals', () => {
  // Each red beam does 3 + 2 and kills. Six blue beams do 1 + 2, less a screen of 1.
  const opening = battleOf([...fleet('red', 10, 'PD5 B3 S1 SR2'), ...fleet('blue', 10, 'PD2 B1')]);
  const orders = Array.from({ length: 10 }, (_, n) => [
    order(`red-${n + 1}`, 'attack', 1, { screen: 1, ...beam(3, `blue-${n + 1}`) }),
    n < 6 ? order(`blue-${n + 1}`, 'attack', 1, beam(1, `red-${n + 1}`)) : order(`blue-${n + 1}`, 'dodge', 2),
  ]).flat();
  expect(linesOf(fight(opening, orders)).slice(1)).toEqual([
    '**You**: 10 attacking',
    '↳ 6 of 10 shots hit for 30',
    '↳ took 12 on 6 ships (6 screened)',
    'Blue: 6 attacking, 4 dodging',
    '↳ 6 of 6 shots hit for 18',
    '↳ took 30 on 6 ships',
    ...[1, 2, 3, 4].map((n) => `**W${n}** takes 2 (1 screened): \`PD5 B3 S1 SR0/2\``),
    '2 more of yours are damaged',
    `💥 Destroyed: ${[1, 2, 3, 4, 5].map((n) => `Blue ${n} (warpship)`).join(', ')} and Blue 6 (warpship)`,
  ]);
});

test('every round of a battle of 200 ships fits a phone screen or two', () => {
  const fleets = [
    ...fleet('red', 100, 'PD6 B3 S2 T1 M3', { name: 'A'.repeat(24) }),
    ...fleet('blue', 100, 'PD6 T3 M9'),
  ];
  const { rounds, summary } = told(fightOut(battleOf(fleets), 1));
  expect(rounds.length).toBeGreaterThan(1);
  expect(Math.max(...rounds.map(({ length }) => length))).toBeLessThan(1500);
  expect(rounds.join('\n')).toMatch(/Destroyed: .* and \d+ more/);
  expect(summary).not.toContain('\n');
});
