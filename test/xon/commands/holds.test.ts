import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const SHIPS = ['/ship add Kestrel', '/ship add Raptor class:destroyer', '/ship add Tern class:frigate'];
const tractor = (target, mode = '') => `/tractor use target:${target} ship:Kestrel willing:true ${mode}`;

// A cruiser of 165,000 t has a type R, at 2 power a point, and a point tows 16,500 t.
test.each([
  [99_000, 12, false],
  [99_001, 14, true],
])('towing %i t takes %i power, and the warning about the panel is %s', async (weight, power, warned) => {
  const gm = await tableWith(...SHIPS, `/ship set Raptor weight=${weight}`);
  const { plain } = await gm.run(tractor('Raptor', 'mode:tow'));
  expect(plain).toContain(`${power} power each phase`);
  expect(plain.includes('control panel')).toBe(warned);
});

test.each([
  ['', '', 'links'],
  ['mode:tow', '', 'beams'],
  ['mode:tow', 'mode:tow', 'beams'],
])('a release among holds of "%s" and "%s" asks which of the %s', async (first, second, noun) => {
  const gm = await tableWith(...SHIPS, tractor('Raptor', first), tractor('Tern', second));
  const asked = await refusalOf(gm, '/tractor release ship:Kestrel');
  expect(asked.plain).toContain(`There are 2 ${noun} to choose from`);
  await gm.press(asked, 'Raptor');
  const { beams, links } = await gm.game();
  expect([...beams, ...links].map(({ held }) => held)).toEqual([(await gm.ship('Tern')).id]);
});

test('a tow and a boarding go on under a new name, with the buttons from before', async () => {
  const gm = await tableWith(...SHIPS, '/ship set Kestrel security=55', '/ship set Raptor security=50');
  const towing = await gm.run(tractor('Raptor', 'mode:tow'));
  const boarding = await gm.run('/board Kestrel Raptor rolled:30,80');
  await gm.run('/ship rename Raptor name:Harrier');
  expect((await gm.press(boarding, 'Next round')).plain).toContain('against Harrier (45)');
  expect((await gm.press(towing, 'Release')).plain).toContain('Kestrel releases Harrier');
});

test('an action that needs a ship asks which, and its button goes on with that one', async () => {
  const gm = await tableWith(...SHIPS);
  const asked = await refusalOf(gm, '/xon anomaly action:fire');
  expect(asked.labels).toEqual(['Kestrel', 'Raptor', 'Tern']);
  await gm.press(asked, 'Tern');
  expect((await gm.game()).wormhole.firing).toEqual([(await gm.ship('Tern')).id]);
});
