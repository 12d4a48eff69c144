import { expect, test } from 'vitest';
import { editShip } from '../../src/rules/core/edit.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { addShips } from '../../src/rules/core/roster.js';
import { NEW_GAME } from '../../src/rules/core/schema.js';
import { parsePairs, statTexts } from '../../src/rules/core/stats.js';
import { seeded } from '../support/dice.js';

function edited(text, shipClass = 'cruiser') {
  const { game } = addShips(NEW_GAME, { name: 'Kestrel', class: shipClass }, seeded(1), () => '100000000000');
  return statTexts(editShip(game.ships[0], parsePairs(text), {}));
}

test.each([
  'speed=3 security=45/50',
  'speed=3,security=45/50',
  ' speed = 3 , security = 45 / 50 , ',
  'speed=3; security=45/50',
  'SPEED=3\r\nSecurity=45/50\r\n',
  '```\nspeed=3 security=45/50\n```',
  'speed＝３，security＝４５／５０',
  'speed=3\u00a0security=45/50',
])('%j is two pairs', (text) => expect(edited(text)).toMatchObject({ speed: '3', security: '45/50' }));

test.each([
  ['warp', '15', ['15']],
  ['warp', '9+9+9', ['9+9+9', '9 + 9 + 9', '9,9,9', '9, 9, 9', '9 9 9']],
  ['warp', '12/15+12/15', ['12/15+12/15', '12 / 15 12 / 15']],
  ['move-cost', '2/3', ['2/3', '4/6', '0.67', '.667', '0,67', '⅔']],
  ['move-cost', '1/2', ['0.5', '½']],
  ['move-cost', '3/2', ['1.5', '1½', '1 ½', '1 1/2']],
  ['move-cost', '1/8', ['0.125']],
  ['breakdown', '5-6', ['5', '5-6', '5–6', '5 - 6']],
  ['breakdown', '6', ['6', '6-6']],
  ['shields', '30+24+20+20+20+24', ['30,24,20,20,20,24', '30/24/20/20/20/24', '30 24 20 20 20 24']],
  ['shields', '5/9+5/9+5/9+5/9+5/9+5/9', ['5/9']],
  ['weight', '120000', ['120000', '120,000', '120 000']],
  ['speed', '-4', ['-4', '−4']],
  ['max-warp', '9.5', ['9.5', '9,5']],
  ['move-ratio', '2/4', ['2/4', '2:4']],
  ['turn-mode', 'AA', ['aa']],
  ['era', 'tng', ['TNG']],
  ['cloaked', 'yes', ['yes', 'Y', 'true', 'on']],
])('%s=%s may be typed as %j', (key, value, forms) => {
  expect(forms.map((form) => edited(`${key}=${form}`)[key])).toEqual(forms.map(() => value));
});

test('keys take either spelling, with or without hyphens', () => {
  expect(edited('armor=yes extraguns=yes Extra_Engines=yes', 'fighter')).toMatchObject({
    armour: 'yes',
    'extra-guns': 'yes',
    'extra-engines': 'yes',
  });
});

test.each([
  ['f-hull-=2', { 'f-hull': '10/12' }],
  ['f-hull -= 2 f-hull += 1', { 'f-hull': '11/12' }],
  ['f-hull+=2', { 'f-hull': '14' }],
  ['speed−=2', { speed: '-2' }],
  ['warp-=3', { warp: '13/15+14/15' }],
  ['warp=5/15+14/15 warp+=4', { warp: '9/15+14/15' }],
  ['superstructure=0/20', { destroyed: 'yes' }],
])('%s gives %j', (text, stats) => expect(edited(text)).toMatchObject(stats));

test.each([
  ['fast', 'not a key=value pair'],
  ['speed=', 'has no value'],
  ['speed=3 fast', 'cannot be “3 fast”'],
  ['speed=1 speed=2', 'given twice'],
  ['secruity=5', 'no stat called'],
  ['__proto__=1', 'no stat called'],
  ['constructor=1', 'no stat called'],
  ['blocks=3', 'is a fighter stat'],
  ['class=frigate', 'cannot become'],
  ['f-hull-=13', 'out of range'],
  ['warp+=1', 'out of range'],
  ['phaser=-8', 'out of range'],
  ['speed+=-1', 'whole number of 0 or more'],
  ['era+=1', 'cannot be counted'],
  ...[
    'security=101',
    'security=51/50',
    'speed=1.5',
    'speed=6²',
    'warp=1+1+1+1',
    'warp=15+',
    'shields=1+2',
    'breakdown=7',
    'breakdown=4-5',
    'move-cost=0',
    'move-cost=1/0',
    'move-cost=-1/-2',
    'move-cost=1e999',
    'cloaked=maybe',
  ].map((text) => [text, 'cannot be']),
])('%s is refused: %s', (text, cause) => {
  expect(() => edited(text)).toThrow(Refusal);
  expect(() => edited(text)).toThrow(cause);
});
