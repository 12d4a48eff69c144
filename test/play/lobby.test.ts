import { describe, expect, test } from 'vitest';
import { verifyAudit } from '../../src/fairness/verify.js';
import { openHost, refusalOf, seatAt, tableWith } from '../support/table.js';

/** Three members with no permissions, at an empty table. */
function members() {
  const ann = seatAt(openHost(), { user: 'ann' });
  return { ann, bob: ann.as('bob'), cy: ann.as('cy'), gm: ann.as('gm') };
}

async function annAgainstBob(scenario = 'duel') {
  const seats = members();
  const invitation = await seats.ann.run(`/play scenario:${scenario} opponent:bob`);
  return { ...seats, invitation, started: await seats.bob.press(invitation, 'Accept') };
}

const owners = async (seat) => [...new Set((await seat.game()).ships.map(({ owner }) => owner))];
const gmsOf = async (seat) => (await seat.tables.read('table')).metadata.gms;
const shipOf = async (seat, owner) => (await seat.game()).ships.find((ship) => ship.owner === owner);
const resign = async (seat) => seat.press(await seat.press(await seat.run('/play'), 'Resign'), 'Resign');
const pressRefused = (seat, answer, label) => refusalOf(seat, () => seat.press(answer, label));
const tap = (seat, { buttons }) =>
  seat.send({ kind: 'press', customId: buttons.find(({ style }) => style === 'primary').customId });

describe('starting', () => {
  test('the menu has a line and a button for each of six games, and stores nothing', async () => {
    const { ann } = members();
    const menu = await ann.run('/play');
    expect(menu.audience).toBe('private');
    expect(menu.selects[0].choices.map(({ value }) => value).join(' ')).toBe(
      'duel chase battle dogfight subs campaign',
    );
    expect(menu.labels).toHaveLength(6);
    for (const label of menu.labels) expect(menu.plain).toMatch(new RegExp(`^- ${label}: .{30,}$`, 'm'));
    expect(await ann.journal()).toEqual([]);
  });

  test.each(['duel', 'chase', 'battle', 'dogfight', 'subs'])(
    'anyone starts the %s against the computer, and is not made a GM',
    async (scenario) => {
      const { ann } = members();
      const panel = await ann.run(`/play scenario:${scenario}`);
      expect(panel.audience).toBe('private');
      expect(panel.notices[0].plain).toMatch(/@ann \(.+\) against the computer/);
      expect(await owners(ann)).toEqual(['ann', expect.stringMatching(/^computer:/)]);
      expect(await gmsOf(ann)).toEqual([]);
    },
  );

  test('a doubled press starts one game', async () => {
    const { ann } = members();
    const menu = await ann.run('/play');
    await ann.press(menu, 'ACES duel');
    expect((await pressRefused(ann, menu, 'ACES duel')).labels).toContain('Replace it');
  });

  test('neither oneself nor a bot can be the opponent', async () => {
    const { ann } = members();
    expect((await refusalOf(ann, '/play scenario:duel opponent:ann')).plain).toContain('your own opponent');
    const options = { scenario: 'duel', opponent: 'robot' };
    const refused = await refusalOf(ann, () => ann.send({ kind: 'command', name: 'play', options, bots: ['robot'] }));
    expect(refused.labels).toContain('Play the computer');
  });
});

describe('invitations', () => {
  test('the opponent is pinged, and nothing starts until they alone accept', async () => {
    const { ann, bob, cy } = members();
    const invitation = await ann.run('/play scenario:duel opponent:bob');
    expect(invitation).toMatchObject({ audience: 'public', pings: ['bob'] });
    expect(await owners(ann)).toEqual([]);
    await pressRefused(ann, invitation, 'Accept');
    await pressRefused(cy, invitation, 'Accept');
    await pressRefused(cy, invitation, 'Decline');
    expect((await bob.press(invitation, 'Accept')).notices[0].pings).toEqual(['ann']);
    expect(await owners(ann)).toEqual(['ann', 'bob']);
    expect(await gmsOf(ann)).toEqual([]);
  });

  test('one that was accepted cannot restart the game, even once that is over', async () => {
    const { bob, invitation } = await annAgainstBob();
    await pressRefused(bob, invitation, 'Accept');
    await resign(bob);
    await pressRefused(bob, invitation, 'Accept');
  });

  test.each(['ann', 'bob'])('%s can close it', async (user) => {
    const { ann, bob } = members();
    const invitation = await ann.run('/play scenario:duel opponent:bob');
    await ann.as(user).press(invitation, 'Decline');
    expect((await pressRefused(bob, invitation, 'Accept')).plain).toContain('closed');
  });

  test('it cannot wipe a game that was set up after it', async () => {
    const { ann, bob, gm } = members();
    const invitation = await ann.run('/play scenario:duel opponent:bob');
    await gm.run('/ship add Kestrel');
    await pressRefused(bob, invitation, 'Accept');
  });

  test('an open seat goes to the first to take it', async () => {
    const { ann, bob, cy } = members();
    const { selects } = await ann.run('/play');
    const offer = await ann.send({ kind: 'press', customId: selects[0].customId, picked: ['subs'] });
    await cy.press(offer, 'Take the seat');
    await pressRefused(bob, offer, 'Take the seat');
    expect(await owners(ann)).toEqual(['ann', 'cy']);
  });
});

describe('replacing a game', () => {
  test("a GM's game is safe from players, and its GM is asked and can undo", async () => {
    const gm = await tableWith('/ship add Kestrel');
    const before = await gm.game();
    expect((await refusalOf(gm.as('ann'), '/play scenario:duel')).labels).not.toContain('Replace it');
    const asked = await refusalOf(gm, '/play scenario:duel');
    await pressRefused(gm.as('ann'), asked, 'Replace it');
    await gm.press(asked, 'Replace it');
    expect((await gm.game()).scenario.name).toBe('duel');
    await gm.run('/undo');
    expect(await gm.game()).toEqual(before);
  });

  test('a player may replace their own game, and is asked again if it has moved on', async () => {
    const { ann } = members();
    const panel = await ann.run('/play scenario:duel');
    const asked = await refusalOf(ann, '/play scenario:subs');
    await tap(ann, panel);
    await ann.press(await pressRefused(ann, asked, 'Replace it'), 'Replace it');
    expect((await ann.game()).scenario.name).toBe('subs');
  });

  test('neither a losing player nor an onlooker can replace a game between two', async () => {
    const { ann, cy } = await annAgainstBob();
    expect((await refusalOf(ann, '/play scenario:duel')).labels).toEqual(['Open my panel', 'Resign']);
    expect((await refusalOf(cy, '/play scenario:duel')).labels).toEqual(['Join']);
  });

  test('anyone may follow a finished game, unasked', async () => {
    const { bob, cy } = await annAgainstBob();
    await resign(bob);
    await cy.run('/play scenario:subs');
    expect(await owners(cy)).toEqual(['cy', expect.stringMatching(/^computer:/)]);
    expect(await gmsOf(cy)).toEqual([]);
  });

  test('ships added after a finished game begin one that is not replaced unasked', async () => {
    const { bob, cy, gm } = await annAgainstBob();
    await resign(bob);
    await gm.run('/ship add Kestrel');
    await refusalOf(cy, '/play scenario:subs');
    expect((await refusalOf(gm, '/play scenario:subs')).labels).toContain('Replace it');
  });

  test('a reset ends a scenario, with its limits on the players', async () => {
    const { ann, gm } = await annAgainstBob();
    await gm.run('/table reset');
    await ann.run('/ship add Kestrel');
    expect((await ann.game()).scenario).toBeUndefined();
  });

  test("playing on a GM's empty table does not open it to a first player", async () => {
    const ann = (await tableWith('/table game aces')).as('ann');
    await ann.run('/play scenario:duel');
    await resign(ann);
    await ann.run('/ship add Kestrel');
    expect(await gmsOf(ann)).toEqual([]);
  });
});

describe('joining and leaving', () => {
  test("a newcomer takes the computer's side, which its opponent cannot", async () => {
    const { ann, bob } = members();
    const { notices } = await ann.run('/play scenario:duel');
    const sides = await bob.press(notices[0], 'Join');
    await pressRefused(ann, sides, sides.labels[0]);
    await bob.press(sides, sides.labels[0]);
    expect(await owners(ann)).toEqual(['ann', 'bob']);
    await refusalOf(bob, '/undo');
  });

  test("a player's ship changes hands only when they agree, and returns when the newcomer resigns", async () => {
    const { ann, bob, cy } = await annAgainstBob('subs');
    const sides = await cy.run('/play');
    const asked = await cy.press(sides, sides.labels[0]);
    expect(asked.pings).toEqual(['ann']);
    for (const other of [cy, bob]) await pressRefused(other, asked, asked.labels[0]);
    await ann.press(asked, asked.labels[0]);
    expect((await shipOf(ann, 'cy')).side).toBe((await shipOf(ann, 'ann')).side);
    await resign(cy);
    expect(await owners(ann)).toEqual(['ann', 'bob']);
    expect((await ann.game()).scenario.verdict).toBeUndefined();
  });

  test('resigning gives the game to the other side for good, and Play again challenges them', async () => {
    const { ann, bob } = await annAgainstBob();
    const { side } = await shipOf(ann, 'ann');
    const asked = await bob.press(await bob.run('/play'), 'Resign');
    await pressRefused(ann, asked, 'Resign');
    const over = await bob.press(asked, 'Resign');
    expect(over.plain).toMatch(new RegExp(`^${side} wins`));
    await refusalOf(bob, '/undo');
    await ann.press(await bob.press(over, 'Play again'), 'Accept');
    expect(await owners(ann)).toEqual(['bob', 'ann']);
    await pressRefused(bob, asked, 'Resign');
  });
});

describe('what takes a GM during a scenario', () => {
  test.each([
    ['duel', '/ship add Extra'],
    ['duel', '/ship set OWN phaser=20'],
    ['duel', '/ship repair OWN'],
    ['duel', '/ship remove FOE'],
    ['duel', '/ship assign OWN side:none'],
    ['duel', '/ship damage FOE 50 shield:1'],
    ['duel', '/map place OWN at:1010'],
    ['duel', '/map clear'],
    ['duel', '/table reset'],
    ['duel', '/table rule name:entered-dice value:anyone'],
    ['duel', '/turn next'],
    ['duel', '/fair reveal'],
    ['duel', '/speed 20 start:true'],
    ['duel', '/breakdown OWN rolled:1'],
    ['duel', '/fire FOE range:1'],
    ['duel', '/fire FOE shield:4'],
    ['duel', '/tractor use FOE range:1'],
    ['battle', '/board OWN FOE range:1'],
    ['battle', '/board OWN FOE side-down:true'],
    ['battle', '/xon helm ship:OWN action:jump blocked:false'],
    ['dogfight', '/attack OWN FOE modifier:3'],
    ['dogfight', '/fighter setup'],
    ['subs', '/pilot ship:OWN modifier:3'],
  ])('%s: %s', async (scenario, line) => {
    const { ann } = await annAgainstBob(scenario);
    const [own, foe] = [await shipOf(ann, 'ann'), await shipOf(ann, 'bob')];
    const { plain } = await refusalOf(ann, line.replace('OWN', `"${own.name}"`).replace('FOE', `"${foe.name}"`));
    expect(plain).toMatch(/Only a GM can|belongs to another player/);
  });

  test("nobody gives orders to the computer's ship, or reads them", async () => {
    const { ann } = members();
    await ann.run('/play scenario:duel');
    const { name } = (await ann.game()).ships[1];
    for (const line of [`/speed 0 ship:${name}`, `/power ship:${name}`, `/move L ship:${name}`])
      expect((await refusalOf(ann, line)).plain).toContain('belongs to another player');
  });

  test('a roll cannot be taken back', async () => {
    const { ann } = members();
    let panel = await tap(ann, await ann.run('/play scenario:duel'));
    for (let taps = 0; taps < 10 && !(await ann.journal())[0].roll; taps++) panel = await tap(ann, panel);
    expect((await refusalOf(ann, '/undo')).plain).toContain('rolled dice');
  });

  test('a GM may still mend a ship', async () => {
    const { gm } = await annAgainstBob();
    const { name } = await shipOf(gm, 'ann');
    await gm.run(`/ship set ${name} security=50`);
    expect((await gm.stats(name)).security).toMatch(/^50/);
  });
});

describe('the computer', () => {
  test('it plays within the press, with dice that its opponent can check afterwards', async () => {
    const { ann } = members();
    let panel = await ann.run('/play scenario:duel');
    let taps = 0;
    for (; !(await ann.game()).scenario.verdict && taps < 120; taps++) panel = await tap(ann, panel);
    const journal = await ann.journal();
    expect(journal).toHaveLength(taps + 1);
    const { name } = (await ann.game()).ships[1];
    expect(journal.some(({ line, roll }) => roll && new RegExp(`${name}\\W* (hits|misses)`).test(line))).toBe(true);
    const { files } = await ann.run('/fair reveal');
    const rolls = journal.filter(({ roll }) => roll).length;
    expect(verifyAudit(JSON.parse(files[0].data), undefined)).toMatchObject({ problems: [], rolls });
  });

  test.each([
    ['aces', 'cruiser'],
    ['xon', 'cruiser'],
    ['fighters', 'fighter'],
    ['subs', 'sub'],
  ])('a GM hands it a ship at %s, and can take that back', async (game, className) => {
    const gm = await tableWith(
      `/table game ${game}`,
      `/ship add Kestrel class:${className} side:Blue owner:ann`,
      `/ship add Raptor class:${className} side:Red`,
      '/ship assign Raptor computer:true',
      '/map start',
    );
    const ann = gm.as('ann');
    const place = async () => {
      const { position, spot } = await gm.ship('Raptor');
      return position?.hex ?? [spot.x, spot.y];
    };
    const before = await place();
    await refusalOf(ann, '/ship assign Raptor computer:false');
    for (let taps = 0; taps < 4; taps++) await tap(ann, await ann.run('/play'));
    expect(await place()).not.toEqual(before);
    await gm.run('/ship assign Raptor computer:false');
    expect((await gm.ship('Raptor')).owner).toBeUndefined();
  });
});

describe('the campaign', () => {
  test('it begins when the opponent accepts, and nobody else can replace it', async () => {
    const { ann, bob, cy, invitation, started } = await annAgainstBob('campaign');
    expect(started.plain).toMatch(/^The campaign has begun\nRed \(@ann\) and Blue \(@bob\)/);
    expect((await bob.run('/play')).plain).toMatch(/^Blue, at the start/);
    await pressRefused(bob, invitation, 'Accept');
    for (const seat of [ann, cy]) expect((await refusalOf(seat, '/play scenario:campaign')).labels).toEqual([]);
    expect(await gmsOf(ann)).toEqual([]);
  });

  test('its only player is asked before it is replaced, and a battle leaves it alone', async () => {
    const { ann } = members();
    await ann.press(await ann.run('/play scenario:campaign', '/order list'), 'Ready');
    await ann.run('/play scenario:duel');
    expect((await ann.run('/order list')).plain).toContain('for turn 2');
    await ann.press(await refusalOf(ann, '/play scenario:campaign'), 'Replace it');
    expect((await ann.run('/order list')).plain).toContain('for turn 1');
  });

  test('suggested orders build and send out ships, once, and keep standing orders', async () => {
    const { ann } = members();
    await ann.run('/play scenario:campaign', '/order standing stance:aggressive');
    const empty = await ann.run('/order list');
    const suggested = await tap(ann, empty);
    expect(suggested.plain).toMatch(/^\d+ orders for turn 1/);
    expect(suggested.plain).toContain('Standing orders aggressive');
    await pressRefused(ann, empty, 'Suggest orders');
    await tap(ann, suggested);
    expect((await ann.run('/play')).plain).toMatch(/· [1-9]\d* ships?\n/);
    await pressRefused(ann, empty, 'Suggest orders');
  });

  test('a suggestion keeps a course that the player set', async () => {
    const { ann } = members();
    await ann.run('/play scenario:campaign');
    await tap(ann, await tap(ann, await ann.run('/order list')));
    const view = async () => (await ann.store.get('campaign:table:now')).campaign;
    const { number, name, hex } = (await view()).ships.find(({ warp, owner }) => warp && owner === 'red');
    await ann.run(`/order move ship:${name} to:${hex === 1010 ? '1111' : '1010'}`);
    const course = async () => (await view()).empires[0].plans.courses.filter(({ ship }) => ship === number);
    const before = await course();
    expect((await ann.press(await ann.run('/order list'), 'Suggest orders')).refused).toBeFalsy();
    expect(await course()).toEqual(before);
  });
});
