import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { dogfightWith, QUIET_TURN, SET_UP, SIDES } from '../support.js';

describe('points', () => {
  const EXTRAS = 'extra-guns=yes armour=yes extra-engines=yes changer=yes';

  test.each([
    ['blocks=1', '', 12],
    ['blocks=2/7', '', 24],
    ['changer=yes', '', 24],
    [`blocks=7 ${EXTRAS}`, '', 40],
    ['blocks=5', 'base-cost 3', 13],
    ['blocks=5', 'block-cost 5', 35],
    [EXTRAS, 'extra-cost 1', 24],
  ])('%s with "%s" costs %i', async (stats, rule, points) => {
    const gm = await tableWith(`/ship add Ace class:fighter stats:${stats}`);
    if (rule) await gm.run(`/table rule fighters.${rule}`);
    expect((await gm.run('/fighter score')).plain).toContain(`Ace · ${points} points`);
    expect((await gm.run('/ship show Ace')).described).toContain(`Points ${points}`);
  });

  test.each([
    [2, 'Red 44/44 points (loses at 22)', 'Blue 18/18 points (loses at 6)'],
    [5, 'Red 50/50 points (loses at 25)', 'Blue 15/15 points (loses at 5)'],
  ])('the bonus costs %i a ship, and the penalty saves as much', async (cost, red, blue) => {
    const gm = await tableWith(...SIDES, `/table rule fighters.initiative-cost ${cost}`);
    const { plain } = await gm.run(`${SET_UP} intruder-initiative:bonus interceptor-initiative:penalty`);
    expect(plain).toContain(red);
    expect(plain).toContain(blue);
  });

  test('are fixed at the set-up, and a latecomer has no part in them', async () => {
    const gm = await dogfightWith('/ship set Ace armour=yes', '/ship add Dot class:fighter side:Red');
    const { plain } = await gm.run('/table rule fighters.base-cost 50', '/fighter score');
    expect(plain).toContain('Red 40/40 points');
    expect(plain).toMatch(/not in this dogfight\n- Dot/);
  });
});

describe('the set-up', () => {
  test('rolls terrain, arrivals and initiative in that order, and starts everyone at green', async () => {
    const gm = await tableWith(...SIDES, '/ship set Ace energy=red');
    const { plain, labels } = await gm.run('/fighter setup interceptor:blue drift:north rolled:1,2,3,3,2,5');
    expect(plain).toContain('1 large object, 2 small objects, 3 clusters, drifting north.');
    expect(plain).toContain('Cat waits (3)');
    expect(plain).toContain('Red (2), Blue (5). First to move: Blue (50%)');
    expect(labels).toEqual(['Ace', 'Bat']);
    expect((await gm.stats('Ace')).energy).toBe('green');
  });

  test('finds sides that are named for their roles', async () => {
    const gm = await tableWith('/ship add A class:fighter side:Interceptor', '/ship add B class:fighter side:intruder');
    expect((await gm.run('/fighter setup')).plain).toMatch(/^Dogfight: the intruder against the interceptor/);
  });

  test('asks which of two other sides intrudes', async () => {
    const gm = await tableWith(...SIDES);
    const asked = await refusalOf(gm, '/fighter setup');
    expect((await gm.press(asked, 'Blue intrudes')).plain).toMatch(/^Dogfight: Blue \(the intruder\) against Red/);
  });

  test('follows fighters.terrain-die', async () => {
    const gm = await tableWith(...SIDES);
    await refusalOf(gm, '/fighter setup intruder:Red rolled:4');
    const { plain } = await gm.run('/table rule fighters.terrain-die 6', '/fighter setup intruder:Red rolled:4,5,6');
    expect(plain).toContain('4 large objects, 5 small objects, 6 clusters');
  });

  test('starts a rematch without the fighters that have no power', async () => {
    const gm = await dogfightWith('/ship damage Ace 5');
    const { plain } = await gm.run(SET_UP);
    expect(plain).toMatch(/Red 20\/20 points.*having no power: Ace/s);
    expect(plain).not.toContain('Victory');
  });

  test('leaves no mark on a saved fleet', async () => {
    const gm = await tableWith(...SIDES, '/fighter setup intruder:Red rolled:1,1,1,1,2,1', '/fleet save Wing');
    expect((await gm.at('other').run('/fleet load Wing', '/fighter move Cat')).plain).toMatch(/^Cat moves/);
  });

  test.each([
    ['gm', 'intruder:Red interceptor:red', [], 'cannot be both'],
    ['gm', 'intruder:Red interceptor:Green', [], 'no fighter with power'],
    ['gm', 'intruder:Red', [SET_UP], 'under way'],
    ['red', 'intruder:Red', [], 'GM'],
  ])('by %s with %s is refused (%#)', async (user, options, lines, words) => {
    const gm = await tableWith(...SIDES, ...lines);
    expect((await refusalOf(gm.as(user), `/fighter setup ${options}`)).plain).toContain(words);
  });
});

test('an interceptor waits, then arrives unable to move or fire, then flies', async () => {
  const gm = await tableWith(...SIDES, '/fighter setup intruder:Red rolled:1,1,1,3,2,1');
  const refused = async (line) => (await refusalOf(gm, line)).plain;
  for (const line of ['/attack Cat Ace', '/attack Ace Cat', '/fighter energy amber Cat', '/fighter collide small Cat'])
    expect(await refused(line)).toContain('Cat has not arrived');

  expect((await gm.run('/turn next rolled:1,1,1,1,1,4,2,1')).plain).toContain('Cat arrives (4)');
  for (const line of ['/attack Cat Ace', '/fighter move Cat'])
    expect(await refused(line)).toContain('neither move nor');
  expect((await gm.run('/ship show Cat')).labels).toEqual(['Try amber', 'Next fighter…', 'Edit']);
  await gm.run('/attack Ace Cat rolled:1,1,1,1');

  expect((await gm.run(QUIET_TURN)).plain).toContain('Cat (1+1)');
  await gm.run('/fighter move Cat', '/attack Cat Ace');
});
