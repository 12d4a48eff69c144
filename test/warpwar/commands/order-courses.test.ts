import { describe, expect, test } from 'vitest';
import { knowing, redWith } from '../support/order-commands.js';
import { ship } from '../support/state.js';

describe('/order move', () => {
  const ships = [ship('red', 1, 303, 'PD3'), ship('red', 2, 303, 'PD6', { name: 'Far Star' })];

  test('shows the route turn by turn, on a map too', async () => {
    const red = await redWith({ ships });
    const answer = await red.run('/order move W1 0310');
    expect(answer.plain).toContain('W1 reaches 0310 on turn 3');
    expect(answer.plain).toContain('Turn 2: 0306 → 0307 → 0308 → 0309');
    expect(answer.files.map(({ name }) => name)).toEqual(['map.png']);
    await red.press(answer, 'Go on past new stars');
    expect((await red.plans()).courses).toEqual([
      { ship: 1, steps: [304, 305, 306, 307, 308, 309, 310], stars: 'go-on' },
    ]);
    await red.press(answer, 'Hold instead');
    expect((await red.plans()).courses).toEqual([]);
    await red.refuses(() => red.press(answer, 'Go on past new stars'), 'no course to keep');
  });

  test('takes a warpline only once it is charted', async () => {
    const warplines = [[303, 315]];
    const charted = await redWith({ ships, warplines, charts: knowing([315], { warplines }) });
    expect((await charted.run('/order move W1 0316')).plain).toContain('0303 ⇒ 0315 → 0316');
    expect((await (await redWith({ ships, warplines })).run('/order move W1 0316')).plain).toContain(
      '13 movement points',
    );
  });

  test('follows a list, adds to a course, and otherwise replaces it', async () => {
    const red = await redWith({ ships });
    await red.run('/order move ship:far star to:403, 0304 0306', '/order move ship:#2 to:home course:add');
    expect(await red.steps(2)).toEqual([403, 304, 305, 306, 305, 304, 303]);
    await red.run('/order move W2 0302');
    expect(await red.steps(2)).toEqual([302]);
  });

  test('sends a hex’s ships together, at the pace of the slowest', async () => {
    const red = await redWith({
      ships: [...ships, ship('red', 3, 303, 'PD1', { warp: false }), ship('red', 4, 909, 'PD1')],
    });
    expect((await red.run('/order move 0303 0309')).plain).toMatch(
      /^2 ships reach 0309 on turn 2\nW1, Far Star travel together/,
    );
    expect((await red.plans()).courses.map(({ ship, pace }) => [ship, pace])).toEqual([
      [1, undefined],
      [2, 3],
    ]);
    await red.as('gm').run('/campaign resolve');
    expect((await red.record()).campaign.ships.slice(0, 2).map(({ hex }) => hex)).toEqual([306, 306]);
    expect((await red.run('/order move W2 0312')).plain).toContain('this turn');
  });

  test('moves a ship that is being built or repaired', async () => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD4', { now: 'PD0' })] });
    await red.refuses('/order move W1 0307', 'no drive left');
    expect((await red.run('/order repair', '/order move W1 0307')).plain).toContain('this turn');
    expect((await red.run('/order build PD2', '/order move W2 0307')).plain).toContain('on turn 2');
  });

  test('warns of ships that were seen on the way', async () => {
    const contacts = [{ hex: 305, side: 'blue', warpships: 1, systemships: 0, seen: 1 }];
    const red = await redWith({ ships, charts: knowing([], { contacts }) });
    expect((await red.run('/order move W1 0306')).plain).toContain('Blue had ships at 0305 on turn 1');
  });

  test('warns when the last ship leaves a star that is not yet taken', async () => {
    const red = await redWith({
      ships: [1, 2].map((number) => ship('red', number, 606, 'PD3')),
      charts: knowing([606]),
    });
    expect((await red.run('/order move W1 0608')).plain).not.toContain('not yours yet');
    expect((await red.run('/order move W2 0608')).plain).toContain('0606 is not yours yet');
  });

  test.each([
    ['W1 0303', 'already at 0303'],
    ['W1 2101', 'off the map'],
    ['W1 0300', 'off the map'],
    ['W1 Vega', 'is not a hex'],
    ['S3 0505', 'cannot move by itself'],
    ['W2 0505', 'being given away'],
    ['FarStat 0505', 'Did you mean Far Star?'],
    ['0909 0505', 'no warpship at 0909'],
    ['Twin 0505', '#4 (at 0303) or #5 (at 0404)'],
  ])('%s is refused', async (rest, words) => {
    const twins = [ship('red', 4, 303, 'PD1', { name: 'Twin' }), ship('red', 5, 404, 'PD1', { name: 'Twin' })];
    const red = await redWith({
      ships: [...ships, ship('red', 3, 303, 'PD1', { warp: false }), ...twins, ship('blue', 1, 909, 'PD1')],
      plans: { red: { orders: [{ id: 1, type: 'give-ship', to: 'blue', ship: 2 }] } },
    });
    await red.refuses(`/order move ${rest}`, words);
  });

  test('suggests fleets, ships, and stars with when they are reached', async () => {
    const red = await redWith({ ships, charts: knowing([310, 305]) });
    expect(await red.offers('order move', { ship: '' })).toEqual([
      '0303 · all 2 warpships there, together',
      'W1 · 0303 · idle · PD3',
      'Far Star · 0303 · idle · PD6',
    ]);
    expect(await red.offers('order move', { ship: 'W1, ' })).toEqual(['W1, Far Star · 0303 · idle · PD6']);
    expect(await red.offers('order move', { ship: 'W1', to: '' })).toEqual([
      'explore · seek new stars, and claim the free ones',
      '0305 · unowned star · 2 steps, arrives this turn',
      '0310 · unowned star · 7 steps, arrives on turn 3',
    ]);
    expect(await red.offers('order move', { ship: 'W1', to: '0302 0306' })).toEqual([
      '0302 0306 · 5 steps, arrives on turn 2',
    ]);
  });

  test('the longest course fits one message', async () => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD25')] });
    expect((await red.run(`/order move ship:W1 to:${'0318 0303 '.repeat(10)}`)).text.length).toBeLessThan(2000);
  });
});

describe('/order carry', () => {
  const boat = (number, hex, more) => ship('red', number, hex, 'PD1', { warp: false, ...more });
  const ferry = (...more) =>
    redWith({ ships: [ship('red', 1, 303, 'PD4 SR1'), boat(2, 303), ...more], charts: knowing([305, 307]) });
  const DELIVERY = [{ load: 2 }, 304, 305, { unload: 2 }];

  test.each([
    [['carry pick-up:S2 at:0305']],
    [['carry pick-up:S2', 'move W1 0305', 'carry drop:S2']],
    [['move W1 0305', 'carry pick-up:S2', 'carry drop:S2']],
    [['move W1 0305', 'carry pick-up:S2 drop:S2']],
    [['carry pick-up:S2 at:0305', 'move W1 0305']],
  ])('%j delivers, at a movement point each', async (orders) => {
    const red = await ferry();
    expect((await red.run(...orders.map((order) => `/order ${order}`))).plain).toMatch(/this turn\n4 movement points/);
    expect(await red.steps(1)).toEqual(DELIVERY);
  });

  test('a new course keeps a delivery, unless it is to replace it', async () => {
    const red = await ferry();
    await red.run('/order carry pick-up:S2 at:0305', '/order move W1 0306');
    expect(await red.steps(1)).toEqual([...DELIVERY, 306]);
    await red.run('/order move W1 0302');
    expect(await red.steps(1)).toEqual([...DELIVERY, 304, 303, 302]);
    expect((await red.run('/order move W1 0302 course:replace')).plain).toContain('That cancels: pick up S2, drop S2');
    expect(await red.steps(1)).toEqual([302]);
  });

  test('checks racks along the whole course, and goes back for a second load', async () => {
    const red = await ferry(boat(3, 303));
    await red.run('/order carry pick-up:S2');
    await red.refuses('/order carry pick-up:S3', 'no free rack for S3 at 0303');
    await red.run('/order carry drop:S2 at:0305', '/order carry pick-up:S3');
    expect(await red.steps(1)).toEqual([...DELIVERY, 304, 303, { load: 3 }]);
  });

  test('says that a carrier falls behind the ships that it is sent with', async () => {
    const red = await ferry(ship('red', 3, 303, 'PD4'));
    const { plain } = await red.run('/order carry pick-up:S2', '/order move 0303 0307');
    expect(plain).toMatch(/^2 ships reach 0307 on turn 2.*W3 0303 → 0307 · this turn.*a step behind/s);
  });

  test('swaps cargo with one rack', async () => {
    const red = await ferry(boat(3, 303, { aboard: 1 }));
    await red.run('/order carry pick-up:S2 drop:S3');
    expect(await red.steps(1)).toEqual([{ unload: 3 }, { load: 2 }]);
  });

  test.each([
    ['', 'No systemship is named'],
    ['pick-up:S2 at:0306', 'no star at 0306'],
    ['pick-up:S2 drop:S2 ship:W1', 'where it is picked up'],
    ['drop:S2 ship:W1', 'will not be aboard W1'],
    ['pick-up:W3 ship:W1', 'W3 is a warpship'],
    ['pick-up:S2 ship:W3', 'W3 has no racks'],
    ['pick-up:S5 ship:W1', 'S5 is aboard W4'],
    ['pick-up:S5', 'already be aboard W4'],
    ['pick-up:S6 ship:W1', 'W4 is already to pick up S6'],
  ])('%s is refused', async (rest, words) => {
    const red = await ferry(
      ship('red', 3, 303, 'PD1'),
      ship('red', 4, 307, 'PD1 SR2'),
      boat(5, 307, { aboard: 4 }),
      boat(6, 307),
    );
    await red.run('/order carry pick-up:S6');
    await red.refuses(`/order carry ${rest}`, words);
  });

  test('a pick-up whose cargo has been lost is flagged, and bars no new order', async () => {
    const courses = [{ ship: 1, steps: [304, { load: 9 }], stars: 'stop' }];
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD4 SR1')], plans: { red: { courses } } });
    expect((await red.run('/order move W1 0305', '/order list')).plain).toContain('⚠ Ship #9');
  });
});
