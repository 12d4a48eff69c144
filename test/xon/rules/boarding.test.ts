import { describe, expect, test } from 'vitest';
import { tableWith } from '../../support/table.js';
import { expectRefusal } from '../../support/unchanged.js';

const BOARD = '/board Kestrel Raptor';
const TAKE = `${BOARD} rounds:3 rolled:1,100,1,100,1,100`;
const PHASE = '/turn next step:phase';

const duel = (kestrel = '', raptor = '', ...lines) =>
  tableWith(
    `/ship add Kestrel owner:red side:Red stats:security=55 ${kestrel}`,
    `/ship add Raptor owner:blue side:Blue stats:security=50 crew-rating=45 ${raptor}`,
    ...lines,
  );
const duelAfter = (...lines) => duel('', '', ...lines);
const security = async (gm) => [(await gm.stats('Kestrel')).security, (await gm.stats('Raptor')).security];
const stages = async (gm) => (await gm.game()).boardings.map(({ stage }) => stage);

test('the worked example: 55 boards 50', async () => {
  const gm = await duel();
  expect((await gm.run(`${BOARD} rolled:30,80`)).plain).toContain('chance of capture was 86.47%');
  expect(await security(gm)).toEqual(['55', '45/50']);
  await gm.run(`${BOARD} rolled:90,90`);
  expect(await security(gm)).toEqual(['55', '40/50']);
  await gm.run(`${BOARD} rolled:60,10`);
  expect(await security(gm)).toEqual(['50/55', '40/50']);
  expect((await gm.run(`${BOARD} rolled:5,5`)).plain).toMatch(/^Raptor is captured\n.*\n- Round 4: /);
  expect(await security(gm)).toEqual(['50/55', '35/50']);
});

describe('a captured ship', () => {
  test('is held for three phases before its crew may retaliate', async () => {
    const gm = await duelAfter(PHASE, TAKE);
    await expectRefusal(gm, BOARD, 'cannot retaliate for 3 more phases');
    await gm.run(PHASE, PHASE);
    await expectRefusal(gm, BOARD, 'cannot retaliate for 1 more phase');
    expect((await gm.run(PHASE)).labels).toContain('Retaliate: Raptor');
  });

  test('answers to its captor, and only a GM may change it', async () => {
    const gm = await duelAfter(TAKE);
    await expectRefusal(gm.as('blue'), '/breakdown Raptor', 'answers to its captors');
    for (const user of ['red', 'blue'])
      for (const line of ['/ship set Raptor speed=5', '/ship repair Raptor'])
        await expectRefusal(gm.as(user), line, 'held by boarders from Kestrel');
    await gm.as('red').run('/speed 5 Raptor');
    await gm.run('/ship repair Raptor');
    expect(await gm.stats('Raptor')).toMatchObject({ speed: '5', security: '50' });
  });

  test('can neither board nor be boarded', async () => {
    const gm = await duelAfter(TAKE, '/ship add Osprey');
    await expectRefusal(gm, '/board Raptor Osprey', 'held by boarders from Kestrel');
    await expectRefusal(gm, '/board Osprey Raptor', 'held by boarders from Kestrel');
  });

  test('is free again if the boarders beam out', async () => {
    const gm = await duel();
    expect((await gm.as('red').press(await gm.run(TAKE), 'Beam out')).plain).toContain('has its ship back');
    expect((await gm.as('blue').say('/ship set Raptor speed=5')).refused).toBe(false);
  });

  test('changes hands for good if its own crew declines to retaliate', async () => {
    const gm = await duelAfter(TAKE);
    const turn = await gm.run('/turn next');
    const decline = (user) => gm.as(user).press(turn, 'Decline and yield the ship: Raptor');
    await expectRefusal(gm, () => decline('red'), 'Only the crew of Raptor');
    await decline('blue');
    expect(await gm.ship('Raptor')).toMatchObject({ owner: 'red', side: 'Red' });
    expect(await stages(gm)).toEqual([]);
  });
});

describe('retaliation', () => {
  test('sets the crew rating against the boarders +20, and their win is permanent', async () => {
    const gm = await duelAfter(TAKE, '/turn next');
    const { plain } = await gm.run(`${BOARD} rolled:75,45`);
    expect(plain).toContain('The crew of Raptor (45) against boarders from Kestrel (75).');
    expect(plain).toContain('boarders 75 ✓, crew 45 ✓; stand-off, crew 45 → 40');
    expect((await gm.run(`${BOARD} rolled:75,41`)).plain).toMatch(/^Raptor is captured for good/);
    expect(await security(gm)).toEqual(['55', '35/50']);
    expect((await gm.stats('Raptor'))['crew-rating']).toBe('35/45');
    expect(await gm.ship('Raptor')).toMatchObject({ owner: 'red', side: 'Red' });
  });

  test('gives the ship back once the boarders, with their +20, are at 38 or less', async () => {
    // The boarders roll first at 75 down to 50, and the crew from the tie at 45.
    const gm = await duelAfter(TAKE, '/turn next', `${BOARD} rounds:7 rolled:${'100,1,'.repeat(6)}1,100`);
    expect(await stages(gm)).toEqual(['retaliation']);
    expect((await gm.run(`${BOARD} rolled:1,100`)).plain).toMatch(/^The crew retakes Raptor/);
    expect(await security(gm)).toEqual(['15/55', '35/50']);
    expect((await gm.as('blue').say('/ship set Raptor speed=5')).refused).toBe(false);
  });
});

describe('beaten boarders', () => {
  async function repelled() {
    const gm = await duelAfter('/ship set Kestrel security=43');
    return { gm, answer: await gm.run(`${BOARD} rolled:1,100`) };
  }

  test('beam out, and keep their losses', async () => {
    const { gm, answer } = await repelled();
    expect(answer.plain).toMatch(/^The boarders are repelled/);
    await expectRefusal(gm, () => gm.as('blue').press(answer, 'Beam out'), 'belongs to another player');
    await gm.as('red').press(answer, 'Beam out');
    expect(await stages(gm)).toEqual([]);
    expect(await security(gm)).toEqual(['38/43', '50']);
  });

  test('have beamed out once the clock moves on', async () => {
    const { gm } = await repelled();
    expect((await gm.run(PHASE)).plain).toContain('Boarders from Kestrel beam out of Raptor.');
    expect(await stages(gm)).toEqual([]);
  });

  test('are captured with no ship nearby, and their ship has none until repaired', async () => {
    const { gm, answer } = await repelled();
    await gm.press(answer, 'No ship nearby: captured');
    await expectRefusal(gm, BOARD, 'taken prisoner');
    expect((await gm.run('/ship repair Kestrel', BOARD)).plain).toContain('Boarders from Kestrel (43)');
  });
});

describe('the era bonus', () => {
  test.each([
    ['tos', 'tos', 55, 50],
    ['tng', 'tng', 55, 50],
    ['movie', 'tos', 57, 50],
    ['tos', 'tng', 55, 54],
    ['tng', 'movie', 59, 52],
  ])('%s on %s is %i against %i', async (attacker, defender, boarders, defenders) => {
    const gm = await duel(`era=${attacker}`, `era=${defender}`);
    expect((await gm.run(`${BOARD} rolled:${boarders},${defenders}`)).plain).toContain(
      `boarders ${boarders} ✓, defenders ${defenders} ✓; stand-off, defenders ${defenders} → ${defenders - 5}`,
    );
    expect(await security(gm)).toEqual(['55', '45/50']);
  });

  test('counts towards the limit', async () => {
    const gm = await duel('', 'era=tng', TAKE);
    expect(await security(gm)).toEqual(['55', '35/50']);
    expect(await stages(gm)).toEqual(['fighting']);
  });

  test('leaves both the roll and the odds with xon.era-bonus off', async () => {
    const gm = await duel('era=tng', '', '/table rule name:xon.era-bonus value:no');
    expect((await gm.run(`${BOARD} rolled:56,50`)).plain).toMatch(/boarders 56 ✗[\s\S]*was 86\.47%/);
  });
});

test('xon.standoff=nobody changes both the roll and the odds', async () => {
  const gm = await duelAfter('/ship set Kestrel security=43', '/ship set Raptor security=40');
  // One lost round ends it. The boarders lose only to a lone success: .57 × .40 = .228. Theirs is .43 × .60 = .258.
  expect((await gm.run(`${BOARD} preview:true`)).plain).toMatch(/^77\.2% /);
  const { plain } = await gm.run('/table rule name:xon.standoff value:nobody', `${BOARD} rolled:1,1`);
  expect(plain).toContain('chance of capture was 53.09%');
  expect(await security(gm)).toEqual(['43', '40']);
});

describe('beaming over', () => {
  test.each([
    ['cruiser', 'tos', 4],
    ['cruiser', 'movie', 5],
    ['cruiser', 'tng', 6],
    ['shuttle', 'tng', 4],
  ])('a %s of the %s era reaches %i hexes', async (shipClass, era, reach) => {
    const gm = await tableWith(`/ship add Kestrel class:${shipClass} stats:era=${era}`, '/ship add Raptor');
    await expectRefusal(gm, `${BOARD} range:${reach + 1}`, `reach ${reach} hexes`);
    expect((await gm.run(`${BOARD} range:${reach}`)).plain).toContain('Round 1');
  });

  test.each(['Kestrel', 'Raptor'])('is blocked by shields on %s until That side is down', async (name) => {
    const red = (await duelAfter(`/ship set ${name} shields-up=yes`)).as('red');
    const refusal = await expectRefusal(red, BOARD, `shields are up on ${name}`);
    expect((await red.press(refusal, 'That side is down')).plain).toContain('Round 1');
    expect((await red.run(BOARD)).plain).toContain('Round 2');
  });

  test('takes the one party that a ship has', async () => {
    const gm = await duelAfter('/ship add Osprey', `${BOARD} rolled:1,100`);
    await expectRefusal(gm, '/board Kestrel Osprey', 'still aboard Raptor');
  });
});

describe('with wait:true', () => {
  test('fighting starts two phases later, a round a phase', async () => {
    const gm = await duelAfter(`${BOARD} wait:true`);
    await expectRefusal(gm, BOARD, 'cannot fight for 2 more phases');
    expect((await gm.run(PHASE)).plain).toContain('can start fighting on Raptor in 1 phase');
    expect(await security(gm)).toEqual(['55', '50']);
    await gm.run(`${PHASE} rolled:30,80`);
    expect(await security(gm)).toEqual(['55', '45/50']);
    await gm.run(`${PHASE} rolled:60,10`);
    expect(await security(gm)).toEqual(['50/55', '45/50']);
  });

  test('a whole turn fights each of its phases, and the held turn runs from the capture', async () => {
    const gm = await duelAfter(`${BOARD} wait:true`, '/turn next rolled:1,100,1,100');
    expect(await security(gm)).toEqual(['55', '40/50']);
    expect((await gm.run('/turn next rolled:1,100')).plain).toContain('may retaliate in 1 phase');
  });

  test('a fight that no roll can change does not hold up the clock', async () => {
    const gm = await duelAfter('/ship set Kestrel security=100', '/ship set Raptor security=100', `${BOARD} wait:true`);
    expect((await gm.run('/turn next')).plain).toMatch(/^Turn 2\n.*can start fighting on Raptor now/);
  });
});

test('without wait the clock fights no rounds', async () => {
  const gm = await duelAfter(`${BOARD} rolled:30,80`, '/turn next');
  expect(await security(gm)).toEqual(['55', '45/50']);
});

describe('a boarding ends', () => {
  const ENDINGS = ['Kestrel', 'Raptor'].flatMap((name) => [`/ship remove ${name}`, `/ship set ${name} destroyed=yes`]);

  test.each(ENDINGS)('on %s', async (line) => {
    const gm = await duel();
    const round = await gm.run(`${BOARD} rolled:30,80`);
    expect((await gm.run(line)).plain).toContain('The boarding of Raptor from Kestrel is over.');
    await expectRefusal(gm, () => gm.press(round, 'Next round'), 'That boarding is over');
    expect((await gm.run('/turn next', '/turn show')).plain).toContain('Nothing is pending');
  });

  test('with the captive free when its captor is destroyed', async () => {
    const gm = await duelAfter(TAKE);
    expect((await gm.run('/ship set Kestrel destroyed=yes')).plain).toContain('its crew has it back');
    expect((await gm.as('blue').say('/ship set Raptor speed=5')).refused).toBe(false);
  });

  test.each(['/board Osprey Raptor', '/board Raptor Osprey'])('for %s when Raptor is captured', async (other) => {
    const gm = await duelAfter('/ship add Osprey stats:security=50', `${other} rolled:1,1`);
    expect((await gm.run(TAKE)).plain).toMatch(/The boarding of .*Osprey.* is over/);
    expect(await stages(gm)).toEqual(['held']);
  });
});
