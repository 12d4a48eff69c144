import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { battleWith, playersWith, writtenBy } from '../support/live.js';
import { ratings, ship } from '../support/state.js';
import { NO_RETREAT } from '../support/turn.js';

const LANCER = ship('red', 1, 909, 'PD6 B4 S2', { name: 'Lancer' });
const MACE = ship('blue', 1, 909, 'PD5 B3 S2', { name: 'Mace' });
const FAR = [ship('red', 2, 1212, 'PD4 B2'), ship('blue', 2, 1212, 'PD4 B2')];
const STAR = { worlds: [{ hex: 909, yield: 5, stock: 0 }] };
const awaited = async (gm) => (await gm.record()).players.filter(({ asked }) => asked).map(({ seat }) => seat);

async function pressAll(player, answer, ...labels) {
  let last = answer;
  for (const label of labels) last = await player.press(last, label);
  return last;
}

describe('the report so far', () => {
  async function movedAndMet() {
    const ships = [LANCER, MACE, ship('red', 2, 505, 'PD5', { name: 'Scout' })];
    const players = await playersWith({
      ships,
      rules: { battles: 'live' },
      seats: ['red', 'blue', 'green'],
      worlds: [{ hex: 507, yield: 5, stock: 0 }],
    });
    await players.red.run('/order build design:PD5 name:Fresh', '/order move ship:Scout to:0507');
    return { ...players, notice: (await players.gm.run('/campaign resolve')).notices[0] };
  }

  test('has the building, moves and discoveries, and leads to the battle', async () => {
    const { red, notice } = await movedAndMet();
    expect(notice.buttons[0]).toMatchObject({ label: 'Report so far', style: 'primary' });
    const report = await red.press(notice, 'Report so far');
    expect(report.audience).toBe('private');
    expect(report.plain).toMatch(/^Red, turn 1 so far/);
    for (const line of [/0909.* waits on you/, /Fresh was built/, /Scout moved from 0505 to 0507/, /A star at 0507/])
      expect(report.plain).toMatch(line);
    expect(report.plain).not.toMatch(/Mace|PD5 B3/);
    expect((await red.run('/campaign report')).plain).toBe(report.plain);
    expect((await red.press(report, 'Battle at 0909')).plain).toMatch(/^Round 1 at 0909 awaits/);
  });

  test('shows a bystander no battle, and gives way to the whole report', async () => {
    const { gm, red, green, notice } = await movedAndMet();
    const report = await green.press(notice, 'Report so far');
    expect(report.plain).toContain('No battle waits on you.');
    expect(report.plain).not.toMatch(/0909|0507/);
    await gm.run('/campaign resolve');
    expect((await pressAll(red, notice, 'Report so far', 'My report')).plain).toContain('A star at 0507');
  });
});

describe('a battle with no real choice', () => {
  const SCOUT = ship('red', 1, 909, 'PD5 S1');

  test('between two scouts holds up nobody', async () => {
    const { gm } = await battleWith([SCOUT, ship('blue', 1, 909, 'PD5')]);
    expect((await gm.campaign()).turn).toBe(2);
  });

  test('between a warship and a scout that flees holds up nobody', async () => {
    const { gm } = await battleWith([ship('red', 1, 909, 'PD9'), MACE]);
    expect((await gm.campaign()).turn).toBe(2);
  });

  test.each([
    ['a scout', [SCOUT], {}, false],
    ['empty tubes', [ship('red', 1, 909, 'PD5 T1')], {}, false],
    ['an unarmed garrison', [ship('red', 1, 909, 'PD1', { warp: false })], STAR, false],
    ['a missile', [ship('red', 1, 909, 'PD5 T1 M1')], {}, true],
    ['a scout with an escort', [SCOUT, ship('red', 2, 909, 'PD1 B1')], {}, true],
    ['fighters', [ship('red', 1, 909, 'PD5 L1 F1')], { rules: { fighters: 'tubes' } }, true],
    ...[STAR, {}].map((where) => [
      where === STAR ? 'cargo to drop at a star' : 'cargo in deep space',
      [ship('red', 1, 909, 'PD5 SR1'), ship('red', 2, 909, 'PD2 B1', { warp: false, aboard: 1 })],
      where,
      where === STAR,
    ]),
  ])('is told by the player’s own ships: %s', async (_, ships, changes, asked) => {
    const { gm } = await battleWith([...ships, MACE], { ...changes, plans: { red: NO_RETREAT } });
    expect(await awaited(gm)).toEqual(asked ? ['red', 'blue'] : ['blue']);
  });

  test('still takes an order while the other side thinks', async () => {
    const { gm, red } = await battleWith([SCOUT, MACE], { plans: { red: NO_RETREAT } });
    expect((await red.run('/order battle')).plain).toMatch(/^Your captains will fight round 1 at 0909/);
    await red.run('/order battle tactic:diplomacy');
    expect(await writtenBy(gm, 'red')).toMatchObject([{ tactic: 'diplomacy' }]);
  });

  test('becomes a choice when a truce is offered', async () => {
    const { gm, blue } = await battleWith([ship('red', 1, 909, 'PD1', { warp: false }), MACE], STAR);
    await blue.run('/order battle tactic:diplomacy seal:round');
    expect(await awaited(gm)).toEqual(['red', 'blue']);
  });
});

test('one tap, or one command, hands over every battle, and the button dies with its turn', async () => {
  const { gm, red, blue } = await battleWith([LANCER, MACE, ...FAR]);
  const report = await red.run('/campaign report');
  expect((await red.press(report, 'Hand over all')).plain).toMatch(/^Your captains have all your battles/);
  expect(await awaited(gm)).toEqual(['blue']);
  expect((await blue.run('/order battle seal:all')).plain).toMatch(/turn 1 is done/);
  expect((await refusalOf(red, () => red.press(report, 'Hand over all'))).plain).toContain('another turn');
  expect((await refusalOf(red, '/order battle seal:all')).plain).toContain('no battle to hand over');
});

describe('placing hits', () => {
  /** Equal drives, both attacking: hit +2, so beam 2 does 4 to Mace. */
  async function maceHit(more = [], mace = MACE) {
    const players = await battleWith([LANCER, mace, ...more]);
    await players.red.run('/order battle hex:0909 ship:Lancer drive:0 beam:2 screen:0 seal:round');
    const hit = await players.blue.run('/order battle ship:Mace drive:0 beam:0 screen:0 seal:round');
    return { ...players, hit };
  }
  const maceNow = async (gm) => {
    const { midTurn, ships } = await gm.campaign();
    return (midTurn?.battles[0].combatants.map((each) => each.ship) ?? ships).find(({ name }) => name === 'Mace').now;
  };

  test('the owner moves them by taps, and then fights with what is left', async () => {
    const { gm, blue, hit } = await maceHit();
    const open = await blue.press(hit, 'Place hits');
    expect(open.labels).toEqual(['1 on PD', '4 on PD', '1 on B', '3 on B', '1 on S', '2 on S', 'Back to the battle']);
    await blue.press(open, '2 on S');
    const twice = await blue.press(open, '2 on S');
    expect(twice.plain).toMatch(/^Mace has 2 hits to place, of 4\nSo far it has PD5 B3\./);
    const placed = await pressAll(blue, twice, '1 on B', '1 on B');
    expect(await maceNow(gm)).toEqual(ratings('PD5 B1'));
    const again = await pressAll(blue, placed, 'Start again', '4 on PD', 'Back to the battle');
    expect(again.plain).toContain('PD1/5 B3 S2');
    await refusalOf(blue, '/order battle drive:2');
  });

  test('it takes back the ship’s order and the seal, and cannot be done once the next round is fought', async () => {
    const { gm, red, blue, hit } = await maceHit();
    const open = await blue.press(hit, 'Place hits');
    await blue.run('/order battle drive:2 seal:round');
    expect((await blue.press(open, '4 on PD')).plain).toMatch(
      /order for this round is taken back[\s\S]*your seal again/,
    );
    expect(await writtenBy(gm, 'blue')).toEqual([]);
    for (const player of [red, blue]) await player.run('/order battle beam:0 seal:round');
    expect((await refusalOf(blue, () => blue.press(open, '1 on B'))).plain).toContain('has been fought');
    expect(await maceNow(gm)).toEqual(ratings('PD1 B3 S2'));
  });

  test('the owner chooses among extra beams', async () => {
    const { gm, blue, hit } = await maceHit([], ship('blue', 1, 909, 'PD5 B5 B1 B3', { name: 'Mace' }));
    const open = await blue.press(hit, 'Place hits');
    expect(open.labels.filter((label) => label.includes('beam'))).toEqual([
      '1 on beam 1',
      '4 on beam 1',
      '1 on beam 2',
      '1 on beam 3',
      '3 on beam 3',
    ]);
    await pressAll(blue, open, '3 on beam 3', '1 on beam 2');
    expect(await maceNow(gm)).toEqual(ratings('PD5 B5 B0 B0'));
  });

  test('an occupied rack is not offered', async () => {
    const cargo = ship('blue', 2, 909, 'PD1', { warp: false, aboard: 1 });
    const { blue, hit } = await maceHit([cargo], ship('blue', 1, 909, 'PD5 B3 SR2', { name: 'Mace' }));
    expect((await blue.press(hit, 'Place hits')).labels.filter((label) => label.endsWith('SR'))).toEqual(['1 on SR']);
  });

  /** Mace takes 1 + 2 hits as it destroys a ship of two ratings. */
  async function lastRound() {
    const players = await battleWith([ship('red', 1, 909, 'PD1 B1'), MACE]);
    await players.red.run('/order battle drive:0 seal:round');
    return { ...players, end: await players.blue.run('/order battle drive:0 screen:0 seal:round') };
  }

  test('the turn waits for those of the last round, and they last', async () => {
    const { gm, blue, end } = await lastRound();
    expect(end.plain).toMatch(/^Your fight at 0909 is over, with hits to place/);
    expect(await awaited(gm)).toEqual(['blue']);
    const done = await pressAll(blue, end, 'Place hits', '3 on B', 'Keep the hits as placed');
    expect(done.plain).toMatch(/turn 1 is done/);
    expect(await maceNow(gm)).toEqual(ratings('PD5 B0 S2'));
  });

  test.each([
    ['blue', '/order battle seal:round'],
    ['blue', '/order battle seal:all'],
    ['gm', '/campaign resolve'],
  ])('%s ends that wait with %s', async (who, line) => {
    const players = await lastRound();
    await players[who].run(line);
    expect((await players.gm.campaign()).turn).toBe(2);
  });

  test('any taps place just the hits that were taken, and the enemy sees no sign of them', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), async (taps) => {
        const { gm, red, blue, hit } = await maceHit();
        const look = async () => [await red.run('/order battle'), await red.run('/campaign report')];
        const before = await look();
        let shown = await blue.press(hit, 'Place hits');
        for (const tap of taps) {
          const labels = shown.labels.filter((label) => label !== 'Back to the battle');
          shown = await blue.press(shown, labels[tap % labels.length]);
        }
        const { pd, beams, screen } = await maceNow(gm);
        expect(pd + beams[0] + screen).toBe(10 - 4);
        expect(await look()).toEqual(before);
      }),
      { seed: 18, numRuns: 8 },
    ));
});
