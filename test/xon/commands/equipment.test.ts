import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

// Kestrel is class XI with a type R tractor (2/1), and Raptor is class VII at 51.5% of its weight.
const SHIPS = ['/ship add Kestrel owner:red stats:crew-rating=40', '/ship add Raptor class:destroyer owner:blue'];
const TOW = '/tractor use Raptor ship:Kestrel mode:tow willing:true';
const PHASE = '/turn next step:phase';

describe('tractors', () => {
  test('an xon table tows by default, and a miss leaves no beam', async () => {
    const gm = await tableWith(...SHIPS, '/table game xon');
    const miss = await gm.run('/tractor use Raptor ship:Kestrel range:7 rolled:8');
    expect(miss.plain).toMatch(/^Kestrel misses Raptor.*70%/s);
    expect((await gm.game()).beams).toEqual([]);
    expect((await gm.run('/tractor use Raptor ship:Kestrel range:7 rolled:7')).plain).toContain('12 power each phase');
    expect((await gm.run('/ship show Kestrel')).described).toContain('12 power on tractors');
  });

  test('an ACES link refuses a range, and release serves both kinds', async () => {
    const gm = await tableWith(...SHIPS, '/ship add Hobby', TOW, '/tractor use Hobby ship:Kestrel');
    expect((await refusalOf(gm, '/tractor use Kestrel ship:Hobby range:3')).plain).toContain('give a mode');
    const which = await refusalOf(gm, '/tractor release ship:Kestrel');
    expect(which.labels).toEqual(['Raptor', 'Hobby']);
    await gm.press(which, 'Raptor');
    await gm.run('/tractor release ship:Kestrel');
    expect(await gm.game()).toMatchObject({ beams: [], links: [] });
  });

  test.each([
    ['tow', 165_000, '1', [22]],
    ['tow', 165_000, '3,99', [22, 21, 21]],
    ['tow', 130_000, '2,99', [22, 19, 19, 16]],
    ['grab', 165_000, '4', [22, 20, 20, 18]],
    ['grab', 150_000, '1', [22, 19]],
    ['tow', 190_000, '2,99', [22, 21]],
  ])('escape from a %s at %i t on %s', async (mode, weight, rolled, lefts) => {
    const gm = await tableWith(
      '/ship add Kestrel stats:power=200',
      `/ship add Raptor stats:weight=${weight}`,
      TOW.replace('tow', mode),
      `/tractor escape ship:Raptor rolled:${rolled}`,
    );
    for (const left of lefts) {
      expect((await gm.game()).beams).toHaveLength(1);
      await gm.run(PHASE);
      expect((await gm.ship('Raptor')).stats.superstructure.left).toBe(left);
    }
    expect((await gm.game()).beams).toEqual([]);
  });

  test('only a holder that passes its crew roll, and has the power, may switch to a grab', async () => {
    const gm = await tableWith(...SHIPS, TOW);
    expect((await gm.run('/tractor escape ship:Raptor rolled:1,41')).labels).not.toContain('Switch to a grab');
    await refusalOf(gm, () => gm.as('red').say('/tractor use Raptor mode:grab'));
    const weak = await gm.run('/undo', '/ship set Kestrel power=43', '/tractor escape ship:Raptor rolled:1,40');
    expect(weak.plain).toContain('needs 44 power');
    const passed = await gm.run('/undo', '/undo', '/tractor escape ship:Raptor rolled:1,40');
    await refusalOf(gm, () => gm.as('blue').press(passed, 'Switch to a grab'));
    expect((await gm.as('red').press(passed, 'Switch to a grab')).plain).toMatch(/^Kestrel grabs Raptor/);
    expect((await gm.game()).beams[0].escape).toBeUndefined();
  });

  test('a beam fails without power, and an escape can destroy the ship', async () => {
    const gm = await tableWith(...SHIPS, TOW, '/ship set Kestrel power=11');
    expect((await gm.run(PHASE)).plain).toContain('fails for want of 12 power');
    await gm.run(
      '/ship set Kestrel power=44',
      '/ship set Raptor superstructure=5',
      TOW,
      '/tractor escape ship:Raptor rolled:3,99',
    );
    expect((await gm.run('/turn next step:turn')).plain).toContain('Raptor is destroyed');
    expect((await gm.game()).beams).toEqual([]);
  });

  test.each(['/ship remove Raptor', '/ship remove Kestrel', '/ship set Kestrel destroyed=yes'])(
    '%s ends an escape',
    async (line) => {
      const gm = await tableWith(...SHIPS, TOW, '/tractor escape ship:Raptor');
      expect((await gm.run(line)).plain).toContain('The tow from Kestrel on Raptor ends');
      expect((await gm.run('/turn next', '/turn show')).plain).toContain('Nothing is pending');
    },
  );

  test.each(['/xon helm warp:2', '/xon helm action:strafe', '/xon chase action:pursue'])(
    'no %s with a tow',
    async (line) => {
      const gm = await tableWith(...SHIPS, TOW);
      expect((await refusalOf(gm, `${line} ship:Kestrel`)).plain).toContain('with a ship in tow');
      expect((await refusalOf(gm, `${line} ship:Raptor`)).plain).toContain('holds it');
    },
  );
});

describe('batteries', () => {
  test('48 power gives 29, which drains by the turn and refills in 12 hours', async () => {
    const gm = await tableWith('/ship add Kestrel stats:power=48 shields-up=yes');
    // Class XI: life support 2, back-ups 1, a transporter 2, and 1 to move.
    expect((await gm.run('/xon aux transporters:1 move:true')).plain).toMatch(
      /4 turns left\nBatteries 29\/29, drawing 6/,
    );
    expect((await gm.stats('Kestrel'))['shields-up']).toBe('no');
    await refusalOf(gm, '/xon helm speed:0.3');
    expect((await gm.run(PHASE, PHASE, '/turn show')).plain).toContain('29/29');
    expect((await gm.run(PHASE)).plain).toContain('29 → 23/29');
    expect((await gm.run(...Array(4).fill('/turn next'))).plain).toContain('are flat');
    await gm.run('/xon aux action:off');
    expect((await gm.run(...Array(6).fill('/xon aux hours:1'))).plain).toContain('14/29. They need 6 hours');
    expect((await gm.run('/xon aux hours:6')).plain).toContain('29/29');
  });

  test('they pay for a beam each phase, boarders need a transporter, and only the owner may switch', async () => {
    const gm = await tableWith(...SHIPS, '/xon aux action:on ship:Kestrel', TOW);
    expect((await gm.run(PHASE)).plain).toContain('14/26');
    expect((await refusalOf(gm, '/board Kestrel Raptor')).plain).toContain('no transporter has power');
    await refusalOf(gm, () => gm.as('blue').say('/xon aux action:off ship:Kestrel'));
  });
});

test('sensors work with no ship, and lose a cloaked one past 30 hexes', async () => {
  const gm = await tableWith();
  expect((await gm.run('/xon sensors 8')).plain).toMatch(/^Medium range: reliable data/);
  await gm.run(...SHIPS, '/ship set Raptor cloaked=yes');
  expect((await gm.run('/xon sensors 31 target:Raptor')).plain).toMatch(/^No trace of Raptor/);
});

test.each([
  ['power=0', TOW],
  ['tractor-type=Y', TOW.replace('Raptor', 'Gig')],
  ['tractor-type=A', TOW],
  ['power=0', '/xon aux ship:Kestrel'],
  ['impulse-power=0', '/xon aux ship:Kestrel move:true'],
  ['impulse-power=0', '/xon helm ship:Kestrel speed:0.5'],
  ['max-warp=0', '/xon helm ship:Kestrel warp:1'],
  ['power=4/44', '/xon chase action:flee ship:Kestrel'],
  ['power=0', '/xon anomaly vortex ship:Kestrel'],
  ['sensor=0', '/xon sensors 3 ship:Kestrel'],
  ['era=tos', '/xon helm action:evade ship:Kestrel'],
])('with %s, %s is refused with a /ship set line that mends it', async (stats, line) => {
  const gm = await tableWith(...SHIPS, '/ship add Gig class:shuttle', `/ship set Kestrel ${stats}`);
  const [fix] = (await refusalOf(gm, line)).plain.match(/\/ship set .*/);
  expect((await gm.run(fix, line)).refused).toBe(false);
});
