/** A slash command with its options, or a press of a button on the table's last reply. */
export type Step = { command: string; options?: Record<string, string | number> } | { press: string };

/** What every table of a bot plays, and how many of them wait for an answer at once. */
export interface Mix {
  ships: number;
  setUp: Step[];
  turnOf(turn: number): Step[];
  inFlight: number;
}

const SHIPS = 20;
const CRUISERS = SHIPS - 4;

/** Most are starships, which have by far the largest records. */
const SET_UP: Step[] = [
  { command: 'ship add', options: { name: 'Cruiser', count: CRUISERS } },
  { command: 'ship add', options: { name: 'Fighter', class: 'fighter', count: 2 } },
  { command: 'ship add', options: { name: 'Sub', class: 'sub', count: 2 } },
];

/** Every step changes the table, and none can be refused, however the dice fall and however long play goes on. */
function turnOf(turn: number): Step[] {
  const cruiser = (place: number): string => `Cruiser ${((turn * 3 + place) % CRUISERS) + 1}`;
  const [attacker, target] = turn % 2 === 0 ? ['Fighter 1', 'Fighter 2'] : ['Fighter 2', 'Fighter 1'];
  return [
    { command: 'speed', options: { speed: 10, ship: cruiser(0) } },
    { command: 'speed', options: { speed: 8, ship: cruiser(1) } },
    { command: 'sub move', options: { thrust: 4, ship: 'Sub 1' } },
    { command: 'sub move', options: { thrust: 8, ship: 'Sub 2' } },
    { command: 'roll', options: { expression: '1d20+5' } },
    { command: 'roll', options: { expression: '2d6+1' } },
    { press: 'Roll again' },
    { command: 'ship damage', options: { ship: cruiser(0), points: 12, shield: 2 } },
    { command: 'ship damage', options: { ship: cruiser(1), points: 36, shield: 1 } },
    { command: 'ship set', options: { ship: cruiser(2), stats: 'drone-=1' } },
    { command: 'breakdown', options: { ship: cruiser(2) } },
    { command: 'attack', options: { attacker, target } },
    { command: 'undo' },
    { command: 'ship damage', options: { ship: target, points: 1 } },
    { command: 'roll', options: { expression: '4d6kh3' } },
    { command: 'ship repair', options: { ship: cruiser(0) } },
    { command: 'ship repair', options: { ship: cruiser(1) } },
    { command: 'ship repair', options: { ship: cruiser(2) } },
    { command: 'ship repair', options: { ship: target } },
    { command: 'turn next' },
  ];
}

export const BOOKKEEPING: Mix = { ships: SHIPS, setUp: SET_UP, turnOf, inFlight: 32 };

/** Half of its actions draw the map. Each turn is undone, so that the battle never ends. */
export const MAP_BATTLE: Mix = {
  ships: 8,
  setUp: [
    { command: 'table game', options: { name: 'aces' } },
    ...['Blue', 'Red'].map((side) => ({
      command: 'ship add',
      options: { name: side, side, count: 4, stats: 'speed=8' },
    })),
    { command: 'map start' },
  ],
  turnOf(turn): Step[] {
    const [blue, red] = [`Blue ${(turn % 4) + 1}`, `Red ${(turn % 4) + 1}`];
    return [
      { command: 'speed', options: { speed: 10, ship: blue } },
      { command: 'move', options: { ship: blue, path: `pursue ${red}` } },
      { command: 'roll', options: { expression: '2d6+1' } },
      { command: 'move', options: { ship: red, path: `pursue ${blue}` } },
      { command: 'turn next', options: { step: 'turn' } },
      { command: 'undo' },
    ];
  },
  // Pictures are drawn one at a time, so more would only wait, and be deferred on a slow machine.
  inFlight: 4,
};

/** What a table does after it has taken `done` actions. */
export function stepAfter({ setUp, turnOf }: Mix, done: number): Step {
  const played = done - setUp.length;
  const { length } = turnOf(0);
  return setUp[done] ?? (turnOf(Math.floor(played / length))[played % length] as Step);
}
