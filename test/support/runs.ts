import fc from 'fast-check';
import { catalog } from './table.js';

// Random runs of plausible and garbage commands and presses, by several users.

export const START = [
  '/ship add Kestrel owner:red stats:security=60 speed=20',
  '/ship add Raptor owner:blue stats:security=42',
  '/ship add Merlin class:shuttle',
  '/ship add Viper class:fighter owner:red stats:energy=red extra-guns=yes',
  '/ship add Wasp class:fighter stats:armour=yes energy=red',
  '/ship add Orca class:agile-sub stats:thrust=20',
];
const NAMES = { starship: ['Kestrel', 'Raptor', 'Merlin', 'Hobby'], fighter: ['Viper', 'Wasp', 'Gnat'], sub: ['Orca'] };
const TEXTS = {
  name: ['Hobby', 'Gnat', 'Kestrel', 'xon.standoff', 'advance', 'subs.depths', 'fighters.min-dice'],
  value: ['nobody', 'anyone', '0', '4', 'default'],
  class: ['shuttle', 'fighter', 'sub'],
  stats: [
    'security=0',
    'speed=-5',
    'speed=300',
    'destroyed=yes',
    'destroyed=no',
    'blocks=0/1',
    'breakdown=1',
    'warp=0',
    'hull-=1',
    'shields-up=yes',
    'era=tng',
    'weapons=2xcannon(360)+missile(RA)',
    'weapons=none',
    'alert=0',
  ],
  path: ['1', 'R 1', 'SL', 'B', '0', 'HET D', 'pursue Raptor', 'evade Kestrel', 'to 0101', '9 L 9'],
  at: ['0101', '0505', '0506', '0707', 'none'],
  facing: ['A', 'D'],
  size: ['9x9', '1x1'],
  arm: ['all', 'none', 'beam', 'emitter=3'],
  shields: ['0', '2', '0+8+0+0+0+0'],
  weapons: ['beam', '1 torpedo', 'emitter', 'none'],
  rolled: ['6', '6,6', '1,100', '100,1', '1,1'],
};

const garbage = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', '__proto__', '-1', '1e99', 'NaN', '123456789012', '=', '"', '|'),
);

function plausible(name, { ship, choices, type, min, max }) {
  if (ship) return fc.constantFrom(...(NAMES[ship.kind] ?? Object.values(NAMES).flat()));
  if (choices) return fc.constantFrom(...choices);
  if (type === 'flag') return fc.constantFrom('yes', 'no');
  if (type === 'integer' || type === 'number') return fc.constantFrom(min, max, 1, 2, 6).map(String);
  return fc.constantFrom(...(TEXTS[name] ?? ['red', 'blue', '5']));
}

function commandOf({ name, options }, texts = {}) {
  const values = Object.entries(options).map(([key, option]) => [
    key,
    fc.oneof(
      { arbitrary: fc.constant(undefined), weight: option.required ? 0 : 60 },
      { arbitrary: texts[key] ? fc.constantFrom(...texts[key]) : plausible(key, option), weight: 20 },
      { arbitrary: garbage, weight: 1 },
    ),
  ]);
  return fc.record({
    kind: fc.constant('command'),
    name: fc.constant(name),
    options: fc.record(Object.fromEntries(values)),
  });
}

const fights = catalog.slashActions.filter(({ name }) => ['board', 'attack', 'turn next'].includes(name));
const anyName = fc.constantFrom(
  ...catalog.commands.flatMap(({ actions, buttons = [] }) => [...actions, ...buttons]).map(({ name }) => name),
);
const request = fc.oneof(
  { weight: 5, arbitrary: fc.oneof(...catalog.slashActions.map((each) => commandOf(each))) },
  { weight: 4, arbitrary: fc.oneof(...fights.map((each) => commandOf(each))) },
  { weight: 5, arbitrary: fc.record({ back: fc.nat(7) }) },
  fc.tuple(anyName, fc.array(garbage)).map(([name, words]) => ({ kind: 'line', line: `/${name} ${words.join(' ')}` })),
  fc
    .tuple(anyName, fc.array(garbage, { maxLength: 3 }))
    .map(([name, parts]) => ({ kind: 'press', customId: [name, '', ...parts].join('|') })),
);
function runOf(step) {
  return fc.array(fc.tuple(fc.constantFrom('gm', 'gm', 'red', 'blue'), step), { maxLength: 80, size: 'max' });
}

export const run = runOf(request);

const onMap = catalog.slashActions.filter(({ name }) =>
  /^(move|fire|power|speed|turn next|tractor use|map (place|marker))$/.test(name),
);
/** A run that mostly moves and fires. */
export const mapRun = runOf(fc.oneof(request, ...[1, 2].map(() => fc.oneof(...onMap.map((each) => commandOf(each))))));

const onTable = {
  fighters: /^(move|attack|fighter (setup|energy)|turn next|undo|redo|map (start|place|marker))$/,
  subs: /^(sub move|fire|pilot|turn next|undo|redo|map (start|place|marker))$/,
};

/** A run that mostly moves and fires on an open table, with ships of these names. */
export function tableRun(game, names) {
  const texts = {
    ship: names,
    attacker: names,
    target: names,
    at: ['0,0', '6,6', '6,9', '11.5,3', 'none'],
    facing: ['0', '180', '45'],
    size: ['12x12', '20x9', '1x1'],
    path: ['1', '2', 'R 1', 'L', 'SL', 'FLIP', 'FLIP 90', '0'],
    weapons: ['cannon', 'all'],
    thrust: ['0', '2', '4', '4', '8'],
    drift: ['north', 'south-east'],
  };
  const commands = catalog.slashActions.filter(({ name }) => onTable[game].test(name));
  const command = fc.oneof(...commands.map((each) => commandOf(each, texts)));
  return runOf(fc.oneof(request, command, command, fc.record({ back: fc.nat(15) })));
}

/** Plays one step of a run. `offered` gathers the buttons and forms that later steps may press. */
export async function playStep(table, [user, step], offered) {
  const pressed = offered.at(-1 - (step.back % offered.length)) ?? { customId: 'help' };
  const answer = await table.as(user).send(step.kind ? step : { kind: 'press', ...pressed });
  offered.push(...answer.buttons.map(({ customId }) => ({ customId })));
  if (answer.form) offered.push({ customId: answer.form.customId, fields: { side: user } });
  return answer;
}

/** Every id that the game holds, other than as an item's own, that is not a ship's. */
export function danglingIds(game) {
  const held = [];
  JSON.stringify(game, (key, value) => {
    if (
      typeof value === 'string' &&
      /^\d{12}$/.test(value) &&
      !['id', 'owner', 'side', 'name', 'note', 'text'].includes(key)
    )
      held.push(value);
    return value;
  });
  return held.filter((id) => !game.ships.some((ship) => ship.id === id));
}
