import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { speedOf, speedsSuggested } from '../support.js';

async function sealedTable(...orders) {
  const gm = await tableWith(
    '/ship add Kestrel owner:red stats:speed=40 security=40 crew-rating=40 captain-rating=40',
    '/ship add Raptor owner:blue stats:speed=10 security=40 crew-rating=40 captain-rating=40',
    '/table rule aces.sealed yes',
  );
  const [red, blue] = [gm.as('red'), gm.as('blue')];
  return { gm, red, blue, answer: await red.run(...orders) };
}

test('nobody else can tell two different sealed orders apart', async () => {
  async function seenByOthers(order) {
    const { gm, blue, answer } = await sealedTable(order);
    expect(answer.audience).toBe('private');
    const seen = [await speedsSuggested(blue, { ship: 'Kestrel' })];
    const LOOKS = ['/log', '/log Kestrel', '/turn show', '/ship list', '/ship show Kestrel', '/ship stats Kestrel'];
    const HELM = ['/transwarp status Kestrel', '/transwarp plan 90 Kestrel', '/transwarp engine Kestrel'];
    for (const seat of [blue, gm]) {
      for (const line of [...LOOKS, ...HELM, '/speed 99 Kestrel', '/undo', '/redo']) {
        const { plain, labels } = await seat.say(line);
        seen.push(plain.replace(/<t:.*?>|[\d-]+[ T]\d\d:[\d:.]+/g, ''), labels);
      }
    }
    const [{ data }] = (await gm.run('/table export')).files;
    return [...seen, data.toString().replace(/"(id|exported\w*|at)": ?".*?"/g, '')];
  }
  expect(await seenByOthers('/speed 53 impulse:true doubled:true')).toEqual(
    await seenByOthers('/speed 36 plot:40 for 1-20 then 28'),
  );
});

test('only whoever gave an order sees it in a status, and plans are private', async () => {
  const { gm, red, blue } = await sealedTable('/speed 53');
  const status = await red.run('/transwarp status');
  expect(status).toMatchObject({ audience: 'private', plain: expect.stringContaining('speed 53') });
  expect((await red.run('/transwarp plan 90')).audience).toBe('private');
  await gm.run('/ship assign Kestrel owner:blue');
  expect((await blue.run('/transwarp status Kestrel')).plain).not.toContain('53');
});

test("Reveal orders is the GM's, shows the latest orders together, and closes them for the turn", async () => {
  const { gm, red, blue } = await sealedTable('/speed 50', '/speed 53');
  const clock = await blue.run('/speed 20', '/turn show');
  await refusalOf(blue, () => blue.press(clock, 'Reveal orders'));
  expect((await gm.press(clock, 'Reveal orders')).plain).toContain(
    'Turn 1\nThe speed orders are revealed:\n- Kestrel: speed 53.\n- Raptor: speed 20',
  );
  expect((await refusalOf(red, '/speed 41')).plain).toContain('too late');
  expect((await red.run('/transwarp plan 60')).plain).toContain('- Turn 2: 60');
  await gm.run('/turn next');
  await red.run('/speed 41');
});

test('everyone pressing Ready reveals them, and leaves the clock', async () => {
  const { gm, red, blue } = await sealedTable('/speed 53');
  const clock = await gm.run('/turn show');
  await red.press(clock, 'Ready');
  expect(await speedOf(gm)).toBe(40);
  expect((await blue.press(clock, 'Ready')).plain).toMatch(/^Turn 1\n.*speed 53/s);
});

test("the clock's next step reveals them before anything moves", async () => {
  const { gm } = await sealedTable('/speed 30');
  expect((await gm.run('/turn next step:impulse')).plain).toMatch(/speed 30.*No ship moves/s);
});

test('an order that damage has since ruled out is not carried out', async () => {
  const { gm } = await sealedTable('/speed 55');
  const { plain } = await gm.run('/ship set Kestrel stats:warp=14/15+14/15', '/turn next step:impulse');
  expect(plain).toContain('Kestrel: speed 40. Its order could not be carried out.');
});

test('an order goes with its ship', async () => {
  const { gm } = await sealedTable('/speed 55');
  await gm.run('/ship remove Kestrel');
  expect((await gm.game()).sealed).toEqual([]);
});

describe('once orders are revealed', () => {
  const LOOKS = [
    '/log',
    '/turn show',
    '/ship list',
    '/ship show Kestrel',
    '/ship stats Kestrel',
    '/transwarp status Kestrel',
    '/transwarp plan 90 Kestrel',
    '/transwarp engine Kestrel',
    '/tractor use Kestrel',
    '/tractor release',
    '/fleet export',
  ];

  async function revealed(from, order) {
    const { gm, red, blue } = await sealedTable('/turn show');
    await gm.run(`/ship set Kestrel speed=${from}`);
    await red.run(order);
    return { gm, red, blue, answer: await gm.press(await gm.run('/turn show'), 'Reveal orders') };
  }

  async function seenByOthers(from, order) {
    const { gm, red, blue, answer } = await revealed(from, order);
    const answers = [answer, await gm.run('/undo'), await gm.run('/redo'), await gm.run('/turn next step:impulse')];
    for (const line of LOOKS) answers.push(await blue.say(line));
    const exported = await blue.run('/table export');
    expect((await gm.at('copy').upload('table import', exported.files[0].data)).refused).toBe(false);
    answers.push(exported, await red.run('/transwarp stop'));
    return answers.map(({ plain, described, labels, files = [] }) =>
      [plain, described, labels, ...files.filter(({ name }) => !name.endsWith('.png')).map(({ data }) => data)]
        .join('\n')
        .replace(/<t:.*?>|[\d-]+[ T]\d\d:[\d:.]+|"id": ".*?"/g, ''),
    );
  }

  test.each([
    [24, '/speed 31', '/speed 30 impulse:true'],
    [40, '/speed 40', '/speed 36 plot:40 for 1-20 then 28'],
    [170, '/speed 170', '/speed 185 plot:170 for 1-16 then 200'],
  ])('from %i, nobody else can tell %s from %s', async (from, one, other) => {
    expect(await seenByOthers(from, one)).toEqual(await seenByOthers(from, other));
  });

  test('the owner sees the gear in private, and a GM who looks is named', async () => {
    const { gm, red, blue, answer } = await revealed(24, '/speed 31');
    expect(answer.plain).toContain('- Kestrel: speed 31.\n');
    const full = { audience: 'private', plain: expect.stringMatching(/1st gear.*22 energy/) };
    const own = await red.run('/transwarp status');
    expect(own).toMatchObject(full);
    expect(own.notices ?? []).toEqual([]);
    const looked = await gm.run('/transwarp status Kestrel');
    expect(looked).toMatchObject(full);
    expect(looked.notices.map(({ plain }) => plain)).toEqual(['@gm looked at the orders of Kestrel, as a GM.']);
    expect((await blue.run('/transwarp status Kestrel')).plain).toMatch(/^Kestrel is at speed 31\n[^\d]*$/);
  });

  test('only the owner is suggested speeds', async () => {
    const { red, blue } = await sealedTable('/turn show');
    expect(await speedsSuggested(red)).not.toEqual([]);
    expect(await speedsSuggested(blue, { ship: 'Kestrel' })).toEqual([]);
  });

  test('the speed stat follows the plot, and the next turn starts from the speed bought', async () => {
    const { gm, red } = await revealed(40, '/speed 36 plot:40 for 1-20 then 28');
    expect(await speedOf(gm)).toBe(40);
    await gm.press(await gm.run('/turn next step:impulse'), 'Skip to next event');
    expect(await speedOf(gm)).toBe(28);
    await gm.run('/turn next step:turn');
    expect((await red.run('/speed 30')).plain).toContain('6 to change from 36');
  });

  test('an unsafe order still rolls, and only its owner is warned', async () => {
    const { gm, red } = await revealed(170, '/speed 185 plot:170 for 1-16 then 200');
    expect((await red.run('/transwarp status')).plain).toContain('will roll for 2 engines');
    expect((await gm.run('/turn next rolled:1,1')).plain).toContain('Kestrel, at an unsafe speed, rolls 1, 1');
  });
});
