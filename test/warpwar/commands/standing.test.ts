import { expect, test } from 'vitest';
import { contents, refusalOf } from '../../support/table.js';
import { battleWith, labelsFor, playersWith } from '../support/live.js';
import { ship } from '../support/state.js';

const SHIPS = [ship('red', 1, 303, 'PD8', { name: 'Scout' }), ship('red', 2, 303, 'PD5 B3 S2')];
const plansOf = async (gm) => (await gm.campaign()).empires[0].plans;

test('bare, it shows the orders in private and stores nothing', async () => {
  const { red } = await playersWith({ ships: SHIPS });
  const before = await contents(red.adapter);
  const answer = await red.run('/order standing');
  expect(answer.audience).toBe('private');
  expect(answer.plain).toMatch(
    /^Standing orders for your fleet\n.*Stance: balanced[\s\S]*once 60% of the ship is lost/,
  );
  expect(await contents(red.adapter)).toEqual(before);
});

test('every part can be set, and the default brought back', async () => {
  const { gm, red } = await playersWith({ ships: SHIPS });
  const { standing } = await plansOf(gm);
  const answer = await red.run(
    '/order standing stance:aggressive diplomacy:truce retreat:0 targets:damaged stop-for-allies:yes',
    '/order standing lose:Missiles, T then launch tubes pd m halt-allies:yes',
  );
  expect((await plansOf(gm)).standing).toEqual({
    stance: 'aggressive',
    diplomacy: 'truce',
    retreat: 0,
    targets: 'damaged',
    lose: ['missiles', 'tubes', 'launchTubes', 'pd'],
    stopForAllies: true,
    haltAllies: true,
  });
  expect((await red.run('/order standing lose:any')).plain).toContain('as the captain sees fit');
  await red.press(answer, 'Back to the default');
  expect((await plansOf(gm)).standing).toEqual(standing);
});

test('a ship keeps its exceptions when the fleet’s orders change, until it is told to follow them', async () => {
  const { gm, red } = await playersWith({ ships: SHIPS });
  await red.run('/order standing ship:scout retreat:0', '/order standing ship:Scout, W2 halt-allies:no');
  expect((await red.run('/order standing retreat:90 stance:cautious')).plain).toContain('Scout: retreat at once');
  const scout = await red.run('/order standing ship:Scout');
  expect(scout.plain).toMatch(/Stance: cautious\n[\s\S]*Retreat: at once \(its own\)/);
  await red.press(scout, 'Follow the fleet');
  expect((await plansOf(gm)).exceptions).toEqual([{ ship: 2, standing: { haltAllies: false } }]);
});

test('a ship that is still to be built takes exceptions into the next turn', async () => {
  const { gm, red } = await playersWith({});
  const answer = await red.run('/order build design:PD5 name:Dart', '/order standing ship:Dart stance:cautious');
  await gm.run('/campaign resolve');
  expect((await plansOf(gm)).exceptions).toEqual([{ ship: 1, standing: { stance: 'cautious' } }]);
  await refusalOf(red, () => red.press(answer, 'Aggressive'));
});

test('a change in a live battle directs the captain’s next round', async () => {
  const { gm, red, blue } = await battleWith([ship('red', 1, 909, 'PD5 B3 S2'), ship('blue', 1, 909, 'PD5 B3 S2')]);
  await red.run('/order battle seal:round', '/order standing retreat:0');
  await blue.run('/order battle beam:0 seal:round');
  expect((await gm.campaign()).ships.find(({ owner }) => owner === 'red').hex).not.toBe(909);
});

test.each([
  ['lose:missiles, hull', '“hull” is not a ship’s system'],
  ['lose:,', '“,” is not a ship’s system'],
  ['retreat:101', 'from 0 to 100'],
  ['ship:Scoot stance:cautious', 'Did you mean Scout?'],
])('%s is refused', async (typed, cause) => {
  const { red } = await playersWith({ ships: SHIPS });
  expect((await refusalOf(red, `/order standing ${typed}`)).plain).toContain(cause);
});

test('systems to lose are completed one after another', async () => {
  const { red } = await playersWith({});
  expect(await labelsFor(red, 'order standing', 'lose', { lose: 'missiles, tu' })).toEqual(['missiles, tubes']);
});
