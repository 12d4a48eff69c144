import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { heading, NO_BURN_OUT, SIDES } from '../support.js';

/** Ace is 6 inches behind Cat, and Bat is 20 from it. */
async function skirmish(...lines) {
  const gm = await tableWith(
    ...SIDES,
    '/table rule entered-dice anyone',
    '/map start',
    '/map place ship:Ace at:10,24 facing:0',
    '/map place ship:Bat at:30,18 facing:270',
    '/map place ship:Cat at:10,18 facing:0',
    ...lines,
  );
  return { gm, red: gm.as('red'), blue: gm.as('blue') };
}

test.each(['/attack attacker:Ace', '/fire ship:Ace'])(
  '%s takes the range and the rear arc from the map',
  async (start) => {
    const { gm, red } = await skirmish();
    const before = await gm.game();
    const shot = await red.run(`${start} target:Cat rolled:6,1,1,1`);
    expect(shot.plain).toContain('On the map: 6 inches, normal range, from the rear');
    expect(shot.plain).toContain('Cat goes from 5 to 3 blocks.');
    expect(shot.described).toContain('Cat');
    expect((await gm.game()).openTable.shots.lines).toEqual([
      { from: { x: 10, y: 24 }, to: { x: 10, y: 18 }, hit: true },
    ]);
    await gm.run('/undo');
    expect(await gm.game()).toEqual(before);
  },
);

test('the shot that ends a battle with no dogfight offers no more moves', async () => {
  const { red } = await skirmish();
  expect((await red.run('/attack attacker:Ace target:Cat sudden:0 rolled:6,6,6,1')).labels).toEqual([]);
});

test('typed figures win, and the reply says so', async () => {
  const { red } = await skirmish();
  const { plain } = await red.run('/attack attacker:Ace target:Cat range:long rear:false rolled:6,1,1');
  expect(plain).toContain('What was typed counts: long range, not from the rear.');
  expect(plain).toContain('Cat goes from 5 to 4 blocks.');
  expect((await red.run('/attack attacker:Bat target:Cat range:close')).plain).toContain('20 inches, out of range');
});

test('a shot out of range or out of arc is refused, and only a GM can overrule that', async () => {
  const { gm, red, blue } = await skirmish();
  const far = await refusalOf(red, '/attack attacker:Bat target:Cat');
  expect([far.plain, far.labels]).toEqual([expect.stringContaining('Cat is 20 inches from Bat'), []]);
  expect((await refusalOf(blue, '/fire target:Ace')).plain).toContain('Ace is outside the arc of Cat');
  await refusalOf(blue, '/attack attacker:Cat target:Ace range:close');
  const overruled = await gm.press(await refusalOf(gm, '/attack attacker:Bat target:Cat'), 'Do it anyway');
  expect(overruled.plain).toContain('3 dice: 4 basic, −1 long range.');
});

test('a reply offers the shots that are left, with their odds', async () => {
  const { red } = await skirmish('/ship set ship:Ace stats:energy=red');
  const first = await red.run('/attack attacker:Ace target:Cat rolled:1,1,1,1');
  // Five dice hit 1 − (5/6)^5 of the time, and fifteen 1 − (5/6)^15.
  expect(first.labels.filter((label) => label.includes('at Cat'))).toEqual([
    'Fire at Cat, rear (60%)',
    'Fire 3 at Cat, rear (94%)',
  ]);
  expect((await red.press(first, 'Fire…')).labels).toContain('Fire 2 at Cat, rear (84%)');
  expect((await red.press(first, 'Fire 3 at Cat, rear (94%)')).plain).toContain('15 dice, as 3 shots of 5');
});

test('only its own player gives a standing order, which leaves sudden death open', async () => {
  const { gm, red, blue } = await skirmish('/attack attacker:Ace target:Cat rolled:6,1,1,1');
  await refusalOf(red, '/fighter react range:never ship:Cat');
  const order = await blue.run('/fighter react range:long');
  expect(heading(order)).toBe('Cat reacts at long range');
  await blue.press(order, 'Never');
  await red.run('/fighter react range:close ship:Ace');
  expect((await gm.ship('Cat')).react).toBe('never');
  expect((await gm.game()).volleys).toHaveLength(1);
});

test('sudden death holds up the target until the attacker chooses or is ready', async () => {
  const { gm, red, blue } = await skirmish('/attack attacker:Ace target:Cat rolled:6,1,1,1');
  expect((await refusalOf(blue, '/move path:1')).plain).toContain('Ace has still to choose');
  await red.press(await red.run('/turn show'), 'Ready');
  await blue.run('/move path:1');
  expect([(await gm.game()).volleys, (await gm.ship('Cat')).stats.blocks.left]).toEqual([[], 3]);
});

/** The source's example as far as its second shot. Cat has ended its move with its shot saved. */
async function exampleOfPlay(react) {
  const gm = await tableWith(
    '/ship add Ace class:fighter side:Red owner:red',
    '/ship add Cat class:fighter side:Blue owner:blue stats:blocks=3',
    '/table rule entered-dice anyone',
    '/table rule fighters.drift 7',
    ...NO_BURN_OUT,
    '/map start',
    '/fighter setup intruder:Red rolled:1,1,1,6,2,1',
    '/turn next rolled:1,1,2',
    '/ship set ship:Ace stats:energy=red',
    '/map place ship:Ace at:10,30 facing:315',
    '/map place ship:Cat at:10,18 facing:180',
  );
  for (const { name } of (await gm.game()).openTable.markers) await gm.run(`/map marker name:${name} at:none`);
  const [red, blue] = [gm.as('red'), gm.as('blue')];
  await blue.run(`/fighter react range:${react}`, '/move path:END');
  const long = await red.run('/move path:R', '/attack attacker:Ace target:Cat rolled:2,4,6');
  expect(long.plain).toMatch(/^1 hit\n.*\nOn the map: 9 inches, long range.*\n3 dice/);
  const normal = await red.run('/move path:1', '/attack attacker:Ace target:Cat sudden:0 rolled:1,2,4,5,6');
  expect(normal.plain).toMatch(/^1 hit\n.*\nOn the map: 6 inches, normal range.*\n5 dice/);
  return { red, blue };
}

async function expectLastShots(red) {
  const { plain } = await red.run('/attack attacker:Ace target:Cat shots:2 sudden:0 rolled:1,1,1,1,2,3,4,4,5,6');
  expect(plain).toContain('On the map: 3 inches, close range');
  expect(plain).toContain(
    '10 dice, as 2 shots of 5: 4 basic, +1 close range, +1 sustained targeting, −1 low on blocks',
  );
  expect(plain).toContain('Cat goes from 1 to 0 blocks, and is on emergency power');
  expect(plain).toContain('Ace has no shots left');
  expect((await red.ship('Ace')).stats.blocks.left).toBe(3);
}

test("the source's example of play, with the saved shot fired by a standing order", async () => {
  const { red } = await exampleOfPlay('close');
  const { plain } = await red.run('/move path:1 rolled:6,6,1,1');
  expect(plain).toMatch(/Cat fires a saved shot at Ace, at close range \(3 inches\).*Ace goes from 5 to 3 blocks/);
  await expectLastShots(red);
});

test("the source's example of play, with the saved shot fired by its player", async () => {
  const { red, blue } = await exampleOfPlay('never');
  await blue.run('/attack attacker:Cat target:Ace sudden:0 rolled:6,6,1');
  await red.run('/move path:1');
  await expectLastShots(red);
});
