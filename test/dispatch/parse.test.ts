import { expect, test } from 'vitest';
import { parseLine } from '../../src/dispatch/parse.js';
import { catalog, refusalOf, tableWith } from '../support/table.js';

test.each([
  ['/warp convert 6 tos', 'warp convert', { factor: '6', scale: 'tos' }],
  ['  WARP  Convert scale:tos 6 ', 'warp convert', { factor: '6', scale: 'tos' }],
  ['/board Kestrel Raptor rounds:3', 'board', { attacker: 'Kestrel', defender: 'Raptor', rounds: '3' }],
  ['/board "Red Kite" “Sea Hawk”', 'board', { attacker: 'Red Kite', defender: 'Sea Hawk' }],
  ['/board attacker: Red Kite Defender: Sea Hawk', 'board', { attacker: 'Red Kite', defender: 'Sea Hawk' }],
  ["/ship add Kite's Eye", 'ship add', { name: "Kite's Eye" }],
  [`/ship add '"Ace" One'`, 'ship add', { name: '"Ace" One' }],
  ['/ship add name:"class:sub"', 'ship add', { name: 'class:sub' }],
  ['/ship add name:https://example.com', 'ship add', { name: 'https://example.com' }],
  [
    '/ship add K stats:speed=3, era=tng side:North',
    'ship add',
    { name: 'K', stats: 'speed=3, era=tng', side: 'North' },
  ],
  ['/ship damage Viper 1 2', 'ship damage', { ship: 'Viper 1', points: '2' }],
  ['/ship set Viper 1 armour=yes blocks-=1', 'ship set', { ship: 'Viper 1', stats: 'armour=yes blocks-=1' }],
  ['/ship set Red Kite phaser -= 1', 'ship set', { ship: 'Red Kite', stats: 'phaser -= 1' }],
  ['/ship set Kestrel speed = 3', 'ship set', { ship: 'Kestrel', stats: 'speed = 3' }],
  ['/ship rename "Viper 1" Red Kite', 'ship rename', { ship: 'Viper 1', name: 'Red Kite' }],
  ['/ship rename Viper 1 "Red Kite"', 'ship rename', { ship: 'Viper 1', name: 'Red Kite' }],
  ['/breakdown Kestrel rolled:5 1 3', 'breakdown', { ship: 'Kestrel', rolled: '5 1 3' }],
  ['/pilot Orca manoeuvre:zoom', 'pilot', { ship: 'Orca', maneuver: 'zoom' }],
  ['/table rule advance anyone', 'table rule', { name: 'advance', value: 'anyone' }],
  ['/help ship add', 'help', { topic: 'ship add' }],
])('%s', (line, name, options) => expect(parseLine(catalog, line)).toEqual({ name, options }));

test.each([
  ['/ship', 'needs a subcommand'],
  ['/ship lst', 'Try /ship list'],
  ['/brakedown Kestrel', 'Try /breakdown'],
  ['/ship claim Kestrel', 'no command'],
  ['/board Kestrel', 'needs defender'],
  ['/board Red Kite Raptor', '"quotes"'],
  ['/ship rename Viper 1 Ace', '"quotes"'],
  ['/ship add name:"Red Kite', 'never closed'],
  ['/turn show now', 'no place for “now”'],
  ['/ship add name:A name:B', 'given twice'],
  ['/ship add A colour:red', 'no option “colour”'],
  ['/ship add A constructor:1', 'no option “constructor”'],
])('%s is refused', async (line, cause) => {
  expect((await refusalOf(await tableWith(), line)).plain).toContain(cause);
});
