import { describe, expect, test, vi } from 'vitest';
import { KEYS } from '../../src/store/keys.js';
import { limitTo } from '../support/kept.js';
import { contents, openHost, refusalOf, seatAt } from '../support/table.js';

/** An empty channel. Only `gm` has Manage Channels. */
function channel() {
  const gm = seatAt(openHost());
  return { gm, ann: gm.as('ann'), bob: gm.as('bob'), cat: gm.as('cat') };
}

/** A table that `gm` runs, where nobody else is a GM. */
async function refereed(...lines) {
  const seats = channel();
  await seats.gm.run('/table rule entered-dice anyone', ...lines);
  return seats;
}

const ready = async (seat) => seat.press(await seat.run('/turn show'), 'Ready');
const turnOf = async (seat) => (await seat.game()).clock.now / 96 + 1;
const refused = async (seat, request) => (await refusalOf(seat, request)).plain;

describe('the first player', () => {
  test('becomes the GM and owns every ship that she adds, so Ready waits for both', async () => {
    const { ann, bob } = channel();
    await ann.run('/ship add Kestrel', '/ship add Merlin', '/fleet save Pair', '/fleet load Pair');
    await bob.run('/ship add Raptor');
    expect((await ann.game()).ships.map(({ owner }) => owner)).toEqual(['ann', 'ann', 'ann', 'ann', 'bob']);
    expect(await refused(bob, '/speed 5 Kestrel')).toContain('belongs to another player');
    expect(await ready(bob)).toMatchObject({ audience: 'private', plain: 'You are ready\nWaiting for @ann.' });
    expect(await turnOf(bob)).toBe(1);
    expect((await ready(ann)).audience).toBe('public');
    expect(await turnOf(bob)).toBe(2);
  });

  test.each(['/table game aces', '/table rule aces.sealed yes', '/xon chase warp:6', '/table reset'])(
    'is not promoted once a GM has run %s',
    async (line) => {
      const { gm, ann } = channel();
      await gm.run(line);
      expect(await refused(ann, '/campaign create')).toContain('Only a GM');
      expect((await ann.run('/ship add Kestrel')).plain).not.toContain('GM');
      expect(await refused(ann, '/table reset')).toContain('Only a GM');
    },
  );

  test("is promoted under a server's defaults that name no GM", async () => {
    const { gm, ann } = channel();
    await gm.run('/table game xon', '/table default');
    expect((await ann.at('new').run('/ship add Kestrel')).plain).toContain("@ann is now this table's GM");
  });

  test('is named if she moves the clock without waiting', async () => {
    const { ann, bob } = channel();
    await ann.run('/ship add Kestrel');
    await bob.run('/ship add Raptor');
    expect((await ann.run('/turn next')).plain).toContain('@ann did not wait for @bob.');
    await ready(bob);
    expect((await ann.run('/turn next')).plain).not.toContain('did not wait');
  });

  test('is told how to become the GM', async () => {
    expect(await refused(channel().ann, '/table game xon')).toContain('whoever adds its first ship');
  });

  test.each(['/table default', '/table default clear:yes'])('cannot %s', async (line) => {
    const { ann } = channel();
    await ann.run('/ship add Kestrel');
    expect(await refused(ann, line)).toContain('It takes Manage Channels');
  });
});

test('while an unclaimed ship is in play, Ready waits for a GM too, each turn', async () => {
  const { gm, ann } = await refereed('/ship add Kestrel owner:ann', '/ship add Pirate');
  expect((await ready(ann)).plain).toContain('Waiting for a GM (@gm) for the unclaimed ships.');
  await ready(gm);
  expect(await turnOf(gm)).toBe(2);
  await ready(ann);
  expect(await turnOf(gm)).toBe(2);
  await gm.run('/ship remove Pirate');
  await ready(ann);
  expect(await turnOf(gm)).toBe(3);
});

describe("a GM who acts for another's ship", () => {
  test('is named in a public reply', async () => {
    const { gm } = await refereed('/ship add Kestrel owner:ann', '/ship add Pirate');
    expect((await gm.run('/speed 5 Kestrel')).plain).toContain('@gm acted for Kestrel, as a GM.');
    for (const line of ['/speed 5 Pirate', '/ship damage Kestrel 1', '/ship show Kestrel'])
      expect((await gm.run(line)).plain).not.toContain('as a GM');
  });

  test('is named in the channel when the reply is private, and the order is not', async () => {
    const { gm } = await refereed('/table rule aces.sealed yes', '/ship add Kestrel owner:ann');
    const answer = await gm.run('/speed 7 Kestrel');
    expect(answer.audience).toBe('private');
    expect(answer.notices).toMatchObject([{ audience: 'public', plain: '@gm acted for Kestrel, as a GM.' }]);
  });
});

describe('a boarding between two owners', () => {
  const SHIPS = ['/ship add Kestrel owner:ann stats:security=90', '/ship add Raptor owner:bob stats:security=41'];

  test('leaves the prize to be acted with, and changed by neither, until it is decided', async () => {
    const { gm, ann, bob } = await refereed(...SHIPS);
    expect((await ann.run('/board Kestrel Raptor rolled:1,100')).plain).toMatch(/^Raptor is captured/);
    const edits = [
      'assign Raptor owner:ann',
      'remove Raptor',
      'set Raptor security=0',
      'rename Raptor Mine',
      'repair Raptor',
      'counter Raptor x 1',
      'note Raptor text:Mine',
    ];
    for (const seat of [ann, bob])
      for (const edit of edits)
        expect(await refused(seat, `/ship ${edit}`)).toContain('may act with it but not change it');
    expect(await refused(bob, '/speed 5 Raptor')).toContain('answers to its captors');
    await ann.run('/speed 5 Raptor');
    await gm.run('/ship set Raptor phaser=1');
  });

  test('cannot end in the captors claiming an unclaimed prize early', async () => {
    const { ann } = await refereed(SHIPS[0], '/ship add Raptor stats:security=41');
    await ann.run('/board Kestrel Raptor rolled:1,100');
    const card = await ann.run('/ship show Raptor');
    expect(await refused(ann, () => ann.press(card, 'Claim'))).toContain('held by boarders');
  });

  test('is fought to the finish only by the boarders', async () => {
    const { ann, bob } = await refereed(SHIPS[0], '/ship add Raptor owner:bob stats:security=90');
    const round = await ann.run('/board Kestrel Raptor rolled:1,100');
    await refusalOf(bob, '/board Kestrel Raptor rounds:50');
    const refusal = await refusalOf(bob, () => bob.press(round, 'Fight to the finish'));
    expect(refusal.plain).toContain('the choice of the boarders from Kestrel');
    const next = await bob.press(refusal, 'Next round');
    expect((await ann.press(next, 'Fight to the finish')).plain).toMatch(/captured|repelled/);
  });
});

describe('the choice of sudden death', () => {
  const hit = async (armour) => {
    const seats = await refereed(
      '/ship add Viper class:fighter owner:ann',
      `/ship add Wasp class:fighter owner:bob stats:armour=${armour}`,
      '/ship add Moth class:fighter owner:cat',
    );
    return { ...seats, attack: await seats.ann.run('/attack Viper Wasp rolled:6,1,1,1') };
  };

  test.each(['yes', 'no'])('is closed by nobody else, with armour=%s', async (armour) => {
    const { bob, cat, attack } = await hit(armour);
    const closing = attack.labels[0];
    for (const request of [
      '/fighter move Wasp',
      '/ship remove Wasp',
      '/attack Wasp Viper',
      () => bob.press(attack, closing),
    ])
      expect(await refused(bob, request)).toMatch(/^Viper has still to choose.*\nIt waits for @ann\./);
    for (const line of ['/attack Moth Wasp', '/ship damage Viper 1'])
      expect(await refused(cat, line)).toContain('@ann');
    await bob.run('/attack Wasp Viper preview:yes');
  });

  test.each([
    ['yes', 'Roll saves', 'ann'],
    ['no', 'Keep the hits', 'ann'],
    ['yes', 'Roll saves', 'gm'],
  ])('with armour=%s, is closed by %s from %s', async (armour, label, user) => {
    const { bob, attack } = await hit(armour);
    expect((await bob.as(user).press(attack, label)).refused).toBe(false);
    await bob.run('/fighter move Wasp');
  });
});

describe('undo and redo', () => {
  test.each(['/table reset', '/table game xon', '/turn next', '/ship set Raptor speed=3', '/xon chase warp:6'])(
    'of %s take a GM, as it did',
    async (line) => {
      const { gm, ann, bob } = channel();
      await ann.run('/ship add Kestrel');
      await bob.run('/ship add Raptor');
      await ann.run(line);
      await gm.run('/table gm remove:ann');
      expect(await refused(ann, '/undo')).toContain('an action that took a GM');
      await gm.run('/table gm add:ann');
      await ann.run('/undo');
      await gm.run('/table gm remove:ann');
      expect(await refused(ann, '/redo')).toContain('an action that took a GM');
    },
  );

  test('of a step stored by an earlier release take a GM if that action did', async () => {
    const { gm, ann } = channel();
    await ann.run('/ship add Kestrel', '/table reset');
    const key = KEYS.step('table', 2);
    const { origin, ...step } = JSON.parse(await gm.adapter.get(key));
    await gm.adapter.set(key, JSON.stringify({ ...step, version: 2, origin: { ...origin, tookGm: undefined } }));
    await gm.run('/table gm remove:ann');
    expect(await refused(ann, '/undo')).toContain('took a GM');
  });

  test('of what any player may do need none', async () => {
    const { gm, ann } = channel();
    await ann.run('/ship add Kestrel', '/speed 5');
    await gm.run('/table gm remove:ann');
    await ann.run('/undo', '/redo');
    expect((await ann.stats('Kestrel')).speed).toBe('5');
  });

  test('do not take back a ship that has become another player’s', async () => {
    const { ann } = await refereed('/ship add Kestrel owner:ann');
    await ann.run('/ship assign Kestrel owner:bob');
    expect(await refused(ann, '/undo')).toContain("Kestrel, which is another player's");
  });
});

test.each(['table import', 'fleet import'])('/%s is refused before its file is downloaded', async (name) => {
  const { bob } = await refereed();
  const openFile = vi.fn();
  const send = () => bob.send({ kind: 'command', name, options: { file: 'large' }, openFile });
  expect(await refused(bob, send)).toContain('Only a GM can import');
  expect(openFile).not.toHaveBeenCalled();
});

describe("a server's tables", () => {
  test('cannot be used up by one member', async () => {
    limitTo({ tables: 6, memberTables: 2 });
    const { gm, ann, bob } = channel();
    for (const table of ['a', 'b']) await ann.at(table).run('/ship add Kestrel');
    expect(await refused(ann.at('c'), '/ship add Kestrel')).toContain('One member can open 2 tables');
    await bob.at('c').run('/ship add Raptor');
    await ann.at('c').run('/ship add Kestrel');
    for (const table of ['d', 'e', 'f']) await gm.at(table).run('/ship add Kestrel');
  });

  test.each([{ tables: 1 }, { memberTables: 1 }])('never stop a plain roll, at %o', async (limits) => {
    limitTo(limits);
    const { ann } = channel();
    await ann.run('/ship add Kestrel');
    const before = await contents(ann.adapter);
    const roll = await ann.at('new').run('/roll 1d1+6');
    expect(roll).toMatchObject({ plain: expect.stringMatching(/^7\n.*not in any log/s), labels: [] });
    expect(await contents(ann.adapter)).toEqual(before);
    await refusalOf(ann.at('new'), '/roll 1d6 save:mine');
  });
});

describe("what is another player's to decide", () => {
  const pair = ['/ship add K owner:ann', '/ship add R owner:bob'];

  test("a Ready pressed before a choice of sudden death opened does not let another's Ready close it", async () => {
    const { ann, bob } = await refereed(
      '/ship add V class:fighter owner:ann',
      '/ship add W class:fighter owner:bob stats:armour=yes',
    );
    await ready(ann);
    await ann.run('/attack V W rolled:6,6,1,1');
    expect((await ready(bob)).plain).toContain('Waiting for @ann');
    expect(await turnOf(bob)).toBe(1);
  });

  test('a playing GM who reveals orders, or calls impulses, before the other has decided is named', async () => {
    const { ann, bob } = channel();
    await ann.run('/ship add K', '/table rule aces.sealed yes');
    await bob.run('/ship add R');
    const revealed = await ann.press(await ann.run('/speed 5 K', '/turn show'), 'Reveal orders');
    expect(revealed.plain).toContain('@ann did not wait for @bob');
    expect((await ann.press(revealed, 'Call impulses')).plain).toContain('@ann did not wait for @bob');
  });

  test('only its own player makes a ship cooperate with a tractor, and may stop', async () => {
    const { ann, bob } = await refereed(...pair);
    const asked = await ann.run('/tractor use target:R willing:true');
    expect(asked.pings).toEqual(['bob']);
    expect((await ann.game()).links).toEqual([]);
    expect(await refused(ann, () => ann.press(asked, 'Cooperate'))).toContain('belongs to another player');
    const linked = await bob.press(asked, 'Cooperate');
    expect((await ann.game()).links).toMatchObject([{ willing: true }]);
    await bob.press(linked, 'Stop cooperating');
    expect((await ann.game()).links).toMatchObject([{ willing: false }]);
  });

  test("a GM who takes back another's order is named", async () => {
    const { gm, bob } = await refereed(...pair);
    await bob.run('/speed 5');
    expect((await gm.run('/undo')).plain).toContain('@gm acted for R, as a GM.');
  });

  test('whoever pressed Ready last cannot take the new turn back alone', async () => {
    const { ann, bob } = await refereed(...pair);
    await ready(bob);
    await ready(ann);
    expect(await refused(ann, '/undo')).toContain('Only a GM can undo a move of the clock');
  });

  test('a player who may not move the clock is offered Ready', async () => {
    const { ann } = await refereed(...pair);
    expect((await ann.press(await refusalOf(ann, '/turn next'), 'Ready')).plain).toContain('You are ready');
  });

  test("one member's saved fleets leave room for the others'", async () => {
    const { gm, ann, bob } = await refereed('/ship add S count:250');
    await bob.run('/fleet save F1', '/fleet save F2');
    expect(await refused(bob, '/fleet save F3')).toContain('500 ships in all');
    await ann.run('/fleet save F3');
    await gm.run('/fleet save G1', '/fleet save G2', '/fleet save G3');
  });
});

test('the steps that a new GM may not undo are deleted, even if becoming one took no step', async () => {
  const { ann } = channel();
  await ann.run('/play scenario:duel');
  const asked = await ann.press(await ann.run('/play'), 'Resign');
  await ann.press(asked, asked.labels[0]);
  expect(await ann.adapter.keys('step:')).toHaveLength(2);
  await ann.run('/campaign create');
  expect((await refusalOf(ann, '/undo')).plain).toContain('nothing to undo');
  expect(await ann.adapter.keys('step:')).toEqual([]);
});
