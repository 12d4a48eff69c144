import { describe, expect, test } from 'vitest';
import { knowing, redWith } from '../support/order-commands.js';
import { ship } from '../support/state.js';

const colony = (hex, more) => ({ hex, yield: 5, stock: 12, owner: 'red', ...more });
const campaignAt = async (red) => (await red.record()).campaign;
async function endTurn(red) {
  await red.run('/campaign ready');
  await red.as('blue').run('/campaign ready');
}

describe('/order move to:explore', () => {
  const setUp = {
    ships: [ship('red', 1, 307, 'PD5')],
    worlds: [colony(307, { owner: undefined })],
    charts: knowing([307]),
  };

  test('a ship that stays to claim a star is not idle', async () => {
    const red = await redWith(setUp);
    expect((await red.run('/order move W1 explore')).plain).toContain('W1 stays to claim 0307');
    expect((await red.run('/order list')).plain).not.toContain('Idle');
    await endTurn(red);
    expect((await red.run('/order list')).plain).toContain('W1 exploring · 0307 →');
  });

  test.each(['/order move W1 hold', '/order move W1 home', '/order cancel W1'])('%s ends it', async (line) => {
    const red = await redWith(setUp);
    await red.run('/order move W1 explore', line);
    expect((await red.plans()).explorers).toBeUndefined();
  });
});

describe('/order rally', () => {
  test('sends new warpships from every world, unless one has its own point', async () => {
    const red = await redWith({ worlds: [colony(506)] });
    await red.run('/order rally 0306', '/order rally to:0507 world:0506');
    await endTurn(red);
    expect((await red.run('/order build design:PD5 world:home')).plain).toContain('Rally: 0303 → 0306');
    await red.run('/order build design:PD5 world:0506', '/order build design:PD1 world:home systemship:yes');
    await endTurn(red);
    expect((await campaignAt(red)).ships.map(({ hex }) => hex)).toEqual([306, 507, 303]);
  });

  test('takes in ships being built, but no others, and can be cleared', async () => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD5')] });
    await red.run('/order build PD1', '/order build PD1', '/order move W2 0304');
    const answer = await red.run('/order rally explore');
    expect((await red.plans()).explorers).toEqual([3]);
    await red.press(answer, 'Clear it');
    await red.run('/order build PD1');
    expect([await red.steps(2), await red.steps(4)]).toEqual([[304], undefined]);
    await red.refuses('/order rally to:0306 world:1818', 'You own no world at 1818');
    await red.refuses('/order rally 2121', 'off the map');
  });

  test('Cancel takes back a ship that was sent to a rally point in one tap', async () => {
    const red = await redWith();
    await red.run('/order rally explore');
    await red.press(await red.run('/order build PD5'), 'Cancel');
    expect(await red.plans()).toMatchObject({ orders: [], courses: [] });
    expect((await red.run('/order list')).plain).toContain('No orders');
  });
});

describe('/order research share', () => {
  const worlds = [colony(506), colony(909)];

  test('pays each turn until it is ended', async () => {
    const red = await redWith({ worlds });
    // 30% of 10 + 5 + 5, though 30% of 5 is no whole number.
    expect((await red.run('/order research share:30')).plain).toContain('6 BP this turn');
    await endTurn(red);
    await endTurn(red);
    await red.run('/order research share:0');
    await endTurn(red);
    const { empires, worlds: after } = await campaignAt(red);
    expect(empires[0]).toMatchObject({ tech: 1, research: 2 });
    expect(after.filter(({ owner }) => owner === 'red').reduce((sum, { stock }) => sum + stock, 0)).toBe(44 + 60 - 12);
  });

  test('takes no more than is left, and a new share replaces the old', async () => {
    const red = await redWith();
    await red.run('/order build PD12', '/order research share:10');
    expect((await red.run('/order research share:100')).plain).toContain('3 BP this turn');
    await red.refuses('/order research share:50 bp:1', 'Give share by itself');
  });

  test('under supply, it is a share of what reaches the home', async () => {
    const ships = [ship('red', 1, 305, 'PD1', { warp: false })];
    const owned = [305, 909].map((hex) => colony(hex, { yield: 1, stock: 0 }));
    const red = await redWith({ rules: { supply: true }, worlds: owned, ships });
    await red.run('/order research share:100');
    expect((await red.plans()).orders).toMatchObject([{ world: 303, bp: 11 }]);
  });

  test('suggested orders keep it, and the other lasting orders', async () => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD5')], worlds: [colony(307, { stock: 20 })] });
    await red.run(
      '/order research share:50',
      '/order design Eye design:PD5',
      '/order rally 0306',
      '/order move W1 explore',
    );
    const { orders, courses, nextShip: _, nextOrder: __, exceptions: ___, ...kept } = await red.plans();
    await red.press(await red.run('/order list'), 'Suggest orders');
    const plans = await red.plans();
    expect(plans).toMatchObject(kept);
    expect([plans.orders[0], plans.courses[0]]).toEqual([orders[0], courses[0]]);
    expect(plans.orders.length).toBeGreaterThan(1);
  });
});

describe('/order design', () => {
  test('is built by name, as it was saved', async () => {
    const red = await redWith();
    await red.run('/order design name:Missile boat design:PD1 T1 M6 systemship:yes');
    await endTurn(red);
    expect((await red.offers('order build', { design: 'mis' }))[0]).toBe(
      'Missile boat · PD1 T1 M6 · systemship · 4 BP, leaves 26 at 0303',
    );
    expect((await red.run('/order build missile BOAT')).plain).toContain('Building S1 for 4 BP');
    expect((await red.run('/order build design:Missile boat systemship:no')).plain).toContain('Building W2 for 9 BP');
    await red.refuses('/order build Misile boat', 'Did you mean Missile boat?');
    expect((await red.as('blue').say('/order build Missile boat')).refused).toBe(true);
  });

  test('is shown, replaced and deleted', async () => {
    const red = await redWith();
    await red.run('/order design Lancer design:PD5');
    expect((await red.run('/order design lancer design:PD5 B3')).plain).toContain('It was a warpship, PD5.');
    const shown = await red.run('/order design Lancer');
    expect((await red.press(shown, 'Build one')).plain).toContain('for 13 BP');
    await red.press(shown, 'Delete');
    await red.refuses('/order design Lancer', 'no design called');
  });

  test('refuses a name that reads as ratings, a bad design, and a 26th', async () => {
    const red = await redWith();
    await red.refuses('/order design B52 design:PD5', 'would not be read as a name');
    await red.refuses('/order design Hulk design:B3', 'no power/drive');
    for (let count = 1; count <= 25; count++) await red.run(`/order design name:Mark ${count} design:PD${count}`);
    await red.refuses('/order design Extra design:PD5', 'up to 25 designs');
    await red.run('/order design name:Mark 1 design:PD2');
    expect(await red.offers('order build', { design: '' })).toHaveLength(25);
  });
});
