import { describe, expect, test } from 'vitest';
import { verifyAudit } from '../../src/fairness/verify.js';
import { NEW_GAME } from '../../src/rules/core/schema.js';
import { beforeImage, restore } from '../../src/table/before-image.js';
import { refusalOf, tableWith } from '../support/table.js';

const namesAt = async (seat) => (await seat.game()).ships.map(({ name }) => name);

test('an undo is announced, says what went back, and stays in the log', async () => {
  const gm = await tableWith('/ship add Kestrel', '/ship damage Kestrel 1 rolled:3,4');
  const answer = await gm.run('/undo');
  expect(answer).toMatchObject({ audience: 'public', labels: ['Redo', 'Undo one more'] });
  expect(answer.plain).toMatch(/^Undone\n@gm: Kestrel takes 1 point.*\n- Kestrel: f-hull 11\/12 → 12$/);
  expect((await gm.run('/log')).plain).toMatch(/@gm: Undone\. .*\n.*\n@gm \(undone\): Kestrel takes 1 point/);
  await gm.run('/redo');
  expect((await gm.stats('Kestrel'))['f-hull']).toBe('11/12');
  expect((await gm.run('/log')).plain).not.toContain('(undone)');
});

test('it goes 100 deep each way', async () => {
  const gm = await tableWith('/ship add Kestrel', ...Array(101).fill('/ship set Kestrel speed+=1'));
  await gm.run(...Array(100).fill('/undo'));
  expect((await gm.stats('Kestrel')).speed).toBe('1');
  expect((await refusalOf(gm, '/undo')).plain).toContain('nothing to undo');
  await gm.run(...Array(100).fill('/redo'));
  expect((await gm.stats('Kestrel')).speed).toBe('101');
  await refusalOf(gm, '/redo');
});

test('it never rewinds the dice', async () => {
  const gm = await tableWith('/ship add Kestrel', '/ship damage Kestrel 20');
  const hurt = await gm.game();
  await gm.run('/undo', '/redo');
  expect(await gm.game()).toEqual(hurt);
  expect((await gm.run('/undo', '/ship damage Kestrel 20')).footnote).toContain('Roll 3 ');
  const audit = JSON.parse((await gm.run('/fair reveal')).files[0].data);
  expect(audit.actions[1].dice).not.toEqual(audit.actions[2].dice);
  expect(verifyAudit(audit, undefined)).toMatchObject({ problems: [], rolls: 3 });
});

test('a plain roll takes no step and leaves a redo open, but a game roll that changed nothing takes one', async () => {
  const gm = await tableWith('/ship add Kestrel', '/breakdown Kestrel rolled:1', '/roll d6');
  expect((await gm.run('/undo')).plain).toContain('No breakdown');
  await gm.run('/roll d6', '/redo', '/undo', '/ship add Raptor');
  await refusalOf(gm, '/redo');
});

test('a removed ship comes back in its place, with its boarding', async () => {
  const gm = await tableWith(
    '/ship add Kestrel',
    '/ship add Raptor',
    '/ship add Merlin',
    '/board Kestrel Raptor wait:true',
  );
  const before = await gm.game();
  const removed = await gm.run('/ship remove Raptor');
  await gm.press(removed, 'Undo');
  expect(await gm.game()).toEqual(before);
  await refusalOf(gm, () => gm.press(removed, 'Undo'));
});

test('a reset clears the ships and the clock, keeps the settings, and can be undone', async () => {
  const gm = await tableWith(
    '/ship add Kestrel',
    '/table game xon',
    '/table rule advance anyone',
    '/turn next',
    '/turn remind 1 drones',
  );
  const before = await gm.game();
  await refusalOf(gm.as('red'), '/table reset');
  await gm.run('/table reset');
  expect(await gm.game()).toMatchObject({
    ships: [],
    reminders: [],
    clock: { now: 0 },
    ruleSet: 'xon',
    settings: { advance: 'anyone' },
  });
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

describe('a player', () => {
  test('can take back a ship that they added and an edit that they made, and redo them', async () => {
    const red = (await tableWith('/ship add Kestrel')).as('red');
    await red.run('/ship add Raptor', '/ship set Raptor speed=5', '/undo', '/undo');
    expect(await namesAt(red)).toEqual(['Kestrel']);
    expect((await refusalOf(red, '/undo')).plain).toContain("someone else's action");
    await refusalOf(red.as('blue'), '/redo');
    await red.run('/redo', '/undo', '/redo', '/redo');
    expect((await red.stats('Raptor')).speed).toBe('5');
  });

  test.each(['/breakdown Raptor', '/breakdown Raptor rolled:6,1,3,4,3,4'])('cannot take back %s', async (line) => {
    const gm = await tableWith('/ship add Raptor owner:red', '/table rule entered-dice anyone');
    await gm.as('red').run(line);
    expect((await refusalOf(gm.as('red'), '/undo')).plain).toContain('rolled dice');
    await gm.run('/undo');
  });

  test('cannot redo what a GM undid', async () => {
    const gm = await tableWith('/ship add Raptor owner:red');
    await gm.as('red').run('/ship set Raptor speed=5');
    await gm.run('/undo');
    await refusalOf(gm.as('red'), '/redo');
  });
});

describe('/log', () => {
  test('pages back from the latest, in place', async () => {
    const gm = await tableWith(...Array.from({ length: 25 }, (_, index) => `/roll ${index + 1}`));
    const totals = ({ plain }) => [...plain.matchAll(/Rolled (\d+)/g)].map(([, total]) => Number(total));
    const first = await gm.run('/log');
    const second = await gm.press(first, 'Older');
    const third = await gm.press(second, 'Older');
    expect([first, second, third].flatMap(totals)).toEqual(Array.from({ length: 25 }, (_, index) => 25 - index));
    expect(third).toMatchObject({ audience: 'update', labels: ['Latest', 'As a file'] });
    expect(totals(await gm.press(third, 'Latest'))).toEqual(totals(first));
  });

  test('follows one ship through a renaming', async () => {
    const gm = await tableWith(
      '/ship add Kestrel',
      '/ship add Raptor',
      '/breakdown Kestrel rolled:1',
      '/ship rename Kestrel Hawk',
    );
    const { plain } = await gm.run('/log Hawk');
    expect(plain).toMatch(/is now Hawk.*No breakdown.*entered by hand: 1.*Added Kestrel/s);
    expect(plain).not.toContain('Raptor');
  });

  test('gives nothing of a secret roll away, in a page or in the file', async () => {
    const gm = await tableWith('/roll 2d10000 # ambush secret:true rolled:9876');
    const page = await gm.as('red').run('/log');
    const file = `${(await gm.as('red').press(page, 'As a file')).files[0].data}`;
    for (const text of [page.plain, file]) expect(text).toMatch(/@gm: Made a secret roll\.\n[-\d: ]+UTC · roll 1\n?$/);
  });

  test('cuts long lines to fit a message, and has them whole in the file', async () => {
    const label = `${'*a* '.repeat(47)}end`;
    const gm = await tableWith(...Array(10).fill(`/roll 50d6 # ${label}`));
    const page = await gm.run('/log');
    expect(page.text.length).toBeLessThanOrEqual(2000);
    expect(page.plain).toContain('*a* …');
    expect(`${(await gm.press(page, 'As a file')).files[0].data}`.split(label)).toHaveLength(11);
  });
});

test('a player who has seen the sealed orders cannot take back their reveal', async () => {
  const gm = await tableWith(
    '/ship add Kestrel owner:red',
    '/ship add Raptor owner:blue',
    '/table rule aces.sealed yes',
  );
  const [red, blue] = [gm.as('red'), gm.as('blue')];
  await red.run('/speed 7');
  await blue.run('/speed 4', '/undo', '/speed 5');
  const shown = await gm.run('/turn show');
  await red.press(shown, 'Ready');
  await blue.press(shown, 'Ready');
  expect((await gm.stats('Kestrel')).speed).toBe('7');
  expect((await refusalOf(blue, '/undo')).plain).toContain('revealed sealed orders');
  await gm.run('/undo');
  expect((await gm.game()).sealed).toHaveLength(2);
});

test('a part of the game that an action brought in is taken out again', () => {
  const after = { ...NEW_GAME, match: { round: 1 } };
  expect(restore(after, JSON.parse(JSON.stringify(beforeImage(NEW_GAME, after))))).toEqual(NEW_GAME);
});

test("a deleted game's log buttons say so", async () => {
  const gm = await tableWith('/roll d6');
  const page = await gm.run('/log');
  await gm.press(await gm.run('/table delete'), 'Delete everything');
  expect((await refusalOf(gm, () => gm.press(page, 'As a file'))).plain).toContain('its game has been deleted');
});
