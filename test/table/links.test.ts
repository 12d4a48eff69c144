import { afterEach, describe, expect, test, vi } from 'vitest';
import { Scheduler } from '../../src/dispatch/scheduler.js';
import { sqliteSite } from '../support/backup.js';
import { openHost, refusalOf, seatAt } from '../support/table.js';
import { watch } from '../support/watch.js';

const HOME = `${1000n << 22n}`;
const OFFER = "Play on the channel's table";
const shipsAt = async (seat) => (await seat.game()).ships.map(({ name }) => name);
const sayWith = (seat, origin) => (line) => seat.send({ kind: 'line', line, ...origin });
afterEach(() => void vi.useRealTimers());

/** The channel `bridge` has Kestrel. `away` has Shuttle, and is linked to it. */
async function linked(seat = seatAt(openHost(), { server: HOME })) {
  const [bridge, away] = [seat.at('bridge'), seat.at('away')];
  await bridge.run('/ship add Kestrel stats:security=50');
  await away.run('/ship add Shuttle class:fighter', '/table link channel:bridge');
  return { bridge, away };
}

describe('a linked channel', () => {
  test('shares the ships, clock, saved rolls, dice, log and undo', async () => {
    const { bridge, away } = await linked();
    await bridge.run('/roll 3d6+1 save:probe');
    await away.run('/ship set Kestrel security=41', '/roll probe', '/turn next');
    expect((await bridge.stats('Kestrel')).security).toMatch(/^41/);
    expect((await away.run('/turn show')).plain).toBe((await bridge.run('/turn show')).plain);
    const journal = await bridge.journal();
    expect(journal.map(({ action }) => action).join()).toBe('ship add,table link,roll,ship set,roll,turn next');
    expect(journal.flatMap(({ roll }) => roll?.number ?? [])).toEqual([1, 2, 3]);
    await away.run('/undo', '/undo');
    expect((await bridge.stats('Kestrel')).security).toMatch(/^50/);
    const asked = { ...away.origin, name: 'ship show', options: { ship: '' }, focused: 'ship' };
    expect(await away.dispatcher.suggest(asked)).toEqual([{ label: 'Kestrel', value: 'Kestrel' }]);
  });

  test('gets back what it had, and each button works only at the table that offered it', async () => {
    const { bridge, away } = await linked();
    const shared = await away.run('/ship list');
    expect((await away.press(shared, 'Refresh')).plain).toContain('Kestrel');
    await away.run('/ship add Raptor', '/table link off:true');
    expect([await shipsAt(away), await shipsAt(bridge)]).toEqual([['Shuttle'], ['Kestrel', 'Raptor']]);
    expect((await refusalOf(away, () => away.press(shared, 'Refresh'))).plain).toContain('another table');
    const own = await away.say('/breakdown Hood');
    await away.run('/table link channel:bridge');
    await refusalOf(away, () => away.press(own, 'Add and roll'));
    await away.press(await away.say('/breakdown Hood'), 'Add and roll');
    expect(await shipsAt(bridge)).toEqual(['Kestrel', 'Raptor', 'Hood']);
  });

  test('never takes the table with it when it, or the channel that it is in, is deleted', async () => {
    const { bridge, away } = await linked();
    const inThread = sayWith(bridge.at('thread'), { parent: 'lounge' });
    await inThread('/table link channel:bridge');
    expect((await inThread('/ship add Raptor')).refused).toBe(false);
    expect((await refusalOf(away, '/table delete')).labels).toEqual(['Unlink']);
    const deleted = ['away', 'lounge'].map((id) => ['CHANNEL_DELETE', { id, guild_id: HOME }]);
    await watch(bridge, [HOME], deleted);
    expect(await bridge.adapter.keys('table:')).toEqual(['table:bridge']);
    expect(await shipsAt(bridge)).toEqual(['Kestrel', 'Raptor']);
    expect((await bridge.say('/table link')).plain).toContain('no link');
  });

  test('is told when that table is deleted, and sees nothing of the next one there', async () => {
    const { bridge, away } = await linked();
    const asked = await bridge.run('/table delete');
    expect(asked.plain).toContain('also played in #away');
    await bridge.press(asked, 'Delete everything');
    await bridge.run('/ship add Secret');
    expect((await away.say('/ship show Secret')).plain).toMatch(/no ship called.*The link to #bridge has ended/s);
    expect((await away.run('/ship add Gig')).plain).toContain('The link to #bridge has ended');
    expect((await away.run('/ship list')).plain).not.toMatch(/ended|Secret/);
    expect(await shipsAt(away)).toEqual(['Shuttle', 'Gig']);
  });

  test('offers the same panel and forms, and they work', async () => {
    const { bridge, away } = await linked();
    const form = await away.press(await away.run('/ship show Kestrel'), 'Edit');
    expect((await away.submit(form, { name: 'Merlin' })).refused).toBe(false);
    expect(await shipsAt(bridge)).toEqual(['Merlin']);
    await away.press(await away.run('/table reset', '/play'), 'Dogfight');
    for (let tap = 0; tap < 10; tap++) {
      const panel = await away.run('/play');
      expect(panel.labels).toEqual((await bridge.run('/play')).labels);
      const { label } = panel.buttons.find(({ style }) => style === 'primary');
      expect((await away.press(panel, label)).refused).toBe(false);
    }
  });

  test('can be unlinked from a table that is damaged', async () => {
    const { away } = await linked();
    await away.adapter.set('table:bridge', '{');
    expect((await refusalOf(away, '/ship add Gig')).plain).toContain('damaged');
    expect((await away.run('/table link off:true', '/ship list')).plain).toContain('Shuttle');
  });

  test("hears a campaign's deadlines if it is played there, until it is unlinked", async () => {
    const { away } = await linked();
    await away.run('/campaign create deadline:24h', '/campaign start');
    const told = async () => {
      vi.setSystemTime(Date.now() + 25 * 3_600_000);
      const sent = [];
      for await (const each of new Scheduler(away.dispatcher, 'discord').round()) sent.push(each);
      return sent;
    };
    const [{ table, notices }] = await told();
    expect(table).toBe('away');
    const [{ customId }] = notices.flatMap(({ buttons }) => buttons);
    expect((await away.send({ kind: 'press', customId })).refused).toBe(false);
    await away.run('/table link off:true');
    expect((await told()).map((each) => each.table)).toEqual(['bridge']);
  });

  test('is still linked after a backup and a restore', async () => {
    const [from, to] = [sqliteSite(), sqliteSite()];
    await linked(from.gm);
    await to.restore(await from.backup());
    await to.gm.at('away').run('/ship add Raptor');
    expect(await shipsAt(to.gm.at('bridge'))).toEqual(['Kestrel', 'Raptor']);
    expect((await to.gm.at('away').run('/table link off:true', '/ship list')).plain).toContain('Shuttle');
  });
});

describe('a thread', () => {
  test.each(['/breakdown Kestrel', '/ship show kestrel', '/speed speed:5'])(
    "that asks for its channel's ship with %s is offered the link",
    async (line) => {
      const red = seatAt(openHost(), { table: 'bridge', user: 'red' });
      await red.run('/ship add Kestrel');
      const thread = red.at('thread');
      const send = (request) => thread.send({ parent: 'bridge', ...request });
      const forBlue = await sayWith(thread.as('blue'), { parent: 'bridge' })(line);
      expect(forBlue.plain).toContain("Kestrel is in this thread's channel. Ask a GM");
      expect(forBlue.labels).not.toContain(OFFER);
      expect((await send({ kind: 'line', line: '/ship show Hood' })).labels).not.toContain(OFFER);
      const { buttons } = await send({ kind: 'line', line });
      expect(buttons[0].label).toBe(OFFER);
      expect((await send({ kind: 'press', customId: buttons[0].customId })).plain).toContain('table of #bridge');
      expect((await send({ kind: 'line', line })).refused).toBe(false);
      const unlink = await refusalOf(thread, () => thread.as('blue').say('/table link off:true'));
      expect(unlink.plain).toContain('Ask a GM');
      await thread.run('/table link off:true');
    },
  );

  test('that lists no ships is offered the link, if its channel has some', async () => {
    const red = seatAt(openHost(), { table: 'bridge', user: 'red' });
    const list = (seat) => sayWith(seat.at('thread'), { parent: 'bridge' })('/ship list');
    expect((await list(red)).labels).toEqual(['Refresh']);
    await red.run('/ship add Kestrel');
    const forBlue = await list(red.as('blue'));
    expect([forBlue.labels, forBlue.plain]).toEqual([['Refresh'], expect.stringContaining('has 1 ship. Ask a GM')]);
    const { customId } = (await list(red)).buttons.find(({ label }) => label === OFFER);
    await red.at('thread').send({ kind: 'press', customId, parent: 'bridge' });
    expect((await list(red)).plain).toContain('Kestrel');
    expect((await red.at('thread').run('/table link off')).plain).toContain('back on its own table');
  });

  test('of a linked channel sees nothing of that table until it is linked too, straight to it', async () => {
    const { bridge, away } = await linked();
    const say = sayWith(away.at('thread'), { parent: 'away' });
    expect((await say('/ship list')).plain).toContain('No ships');
    expect((await say('/table link')).plain).toContain('table of #bridge');
    await away.run('/table link off:true');
    expect((await say('/ship list')).plain).toContain('Kestrel');
    expect((await bridge.run('/table link')).plain).toContain('also played in #thread');
  });
});

describe('a link', () => {
  test('makes no chain or cycle, and crosses no server', async () => {
    const { bridge, away } = await linked();
    await bridge.at('third').run('/ship add Hood');
    await bridge.at('abroad', 'another').run('/ship add Stranger');
    for (const [seat, channel, reason] of [
      [bridge, 'bridge', 'linked to itself'],
      [bridge, 'away', 'plays on this table already'],
      [bridge, 'third', 'Other channels play on this table'],
      [away, 'bridge', 'plays on that table already'],
      [away, 'abroad', 'no table in this server'],
      [away, 'nowhere', 'no table in this server'],
    ])
      expect((await refusalOf(seat, `/table link channel:${channel}`)).plain).toContain(reason);
    const dm = await sayWith(bridge.at('dm'), { server: undefined })('/table link channel:bridge');
    expect(dm.plain).toContain('A DM cannot');
  });

  test('is made once when two channels name each other at the same moment', async () => {
    const gm = seatAt(openHost());
    const [one, two] = [gm.at('one'), gm.at('two')];
    await Promise.all([one.run('/ship add A'), two.run('/ship add B')]);
    const answers = await Promise.all([one.say('/table link channel:two'), two.say('/table link channel:one')]);
    expect(answers.map(({ refused }) => refused).sort()).toEqual([false, true]);
  });

  test('takes a GM of both tables, and a GM of either can end it', async () => {
    const gm = seatAt(openHost());
    const [bridge, away] = [gm.at('bridge'), gm.at('away')];
    await bridge.run('/table gm add:red', '/table gm add:both', '/ship add Kestrel');
    await away.run('/table gm add:blue', '/table gm add:both');
    for (const user of ['red', 'blue', 'green']) await refusalOf(away.as(user), '/table link channel:bridge');
    for (const seat of [away.as('red'), away.as('blue'), bridge.as('red')]) {
      await away.as('both').run('/table link channel:bridge');
      await refusalOf(away.as('blue'), '/table reset');
      for (const each of [away, bridge]) await refusalOf(each.as('green'), '/table link off:true');
      await seat.run('/table link off:true');
      expect((await away.run('/ship list')).plain).toContain('No ships');
    }
  });

  test("does not make a channel's manager a GM of another channel's table", async () => {
    const gm = seatAt(openHost());
    await gm.at('bridge').run('/ship add Kestrel');
    const away = gm.at('away');
    const manager = (id, manages = []) => sayWith(away, { member: { id, roles: [], manager: true }, manages });
    await refusalOf(away, () => manager('mod')('/table link channel:bridge'));
    expect((await manager('boss', ['bridge'])('/table link channel:bridge')).refused).toBe(false);
    await refusalOf(away, () => manager('mod')('/table gm add:mod'));
    expect((await manager('boss')('/table reset')).refused).toBe(false);
  });

  test('would not hide a campaign from its players', async () => {
    const { away } = await linked();
    await away.run('/table link off:true', '/campaign create');
    expect((await refusalOf(away, '/table link channel:bridge')).plain).toContain('campaign');
  });
});
