import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { verifyAudit } from '../../../src/fairness/verify.js';
import { contents, refusalOf, tableWith } from '../../support/table.js';
import { SECRET, storedRecord, tableWithCampaign } from '../support/campaign.js';
import { campaignWith, ship } from '../support/state.js';

async function threePlayers(more = {}, changes = {}) {
  const gm = await tableWithCampaign(campaignWith({ seats: ['red', 'blue', 'green'], ...changes }), more);
  return { gm, red: gm.as('red'), blue: gm.as('blue'), green: gm.as('green') };
}

describe('resolving', () => {
  test('the turn resolves when the last player is ready, in one commit', async () => {
    const { gm, red, blue, green } = await threePlayers();
    await red.run('/order build PD5', '/campaign ready');
    expect((await blue.run('/campaign ready')).plain).toContain('It waits on Green (@green).');
    await blue.run('/campaign ready ready:false');
    expect((await green.run('/campaign ready')).notices).toBeUndefined();
    const setMany = vi.spyOn(gm.adapter, 'setMany');
    const last = await blue.run('/campaign ready');
    expect(setMany).toHaveBeenCalledTimes(1);
    expect(last.audience).toBe('private');
    expect(last.notices).toMatchObject([{ audience: 'public', pings: ['red', 'green'] }]);
    expect(last.notices[0].plain.split('\n')).toEqual([
      'Turn 1 is done',
      'Turn 2 waits on Red (@red), Blue (@blue) and Green (@green).',
      'It resolves when all are ready.',
    ]);
    const { turn, ships, worlds } = await gm.campaign();
    expect([turn, ships.length, worlds.map(({ stock }) => stock)]).toEqual([2, 1, [20, 30, 30]]);
  });

  test('a turn that cannot be stored changes nothing, and gets the same dice when it is tried again', async () => {
    const { gm } = await threePlayers();
    const before = await contents(gm.adapter);
    const setMany = vi.spyOn(gm.adapter, 'setMany').mockRejectedValueOnce(new Error('disk full'));
    expect(await gm.say('/campaign resolve')).toMatchObject({
      refused: true,
      plain: expect.stringMatching(/not confirmed/),
    });
    expect(await contents(gm.adapter)).toEqual(before);
    await gm.run('/campaign resolve');
    const draws = setMany.mock.calls.map(([entries]) => entries.find(({ key }) => key.includes(':draw:')).value);
    expect(draws[1]).toBe(draws[0]);
  });

  test('an interaction delivered twice resolves one turn, and a Ready button dies with its turn', async () => {
    const { gm, red } = await threePlayers();
    const request = { kind: 'line', line: '/campaign resolve', id: '42' };
    const { notices } = await gm.send(request);
    expect((await refusalOf(gm, () => gm.send(request))).plain).toMatch(/counted once/);
    await gm.run('/campaign resolve');
    expect((await refusalOf(red, () => red.press(notices[0], 'Ready'))).plain).toMatch(
      /for turn 2, and this is turn 3/,
    );
  });

  test.each(['resolve', 'pause', 'deadline every:1h', 'replace player:blue', 'end'])(
    'only a GM can /campaign %s',
    async (words) => {
      const { red } = await threePlayers();
      expect((await refusalOf(red, `/campaign ${words}`)).plain).toMatch(/Only a GM/);
    },
  );

  test('a player with nothing left is not waited for', async () => {
    const campaign = campaignWith({ seats: ['red', 'blue', 'green'] });
    campaign.worlds[2].owner = 'red';
    const gm = await tableWithCampaign(campaign);
    await gm.as('red').run('/campaign ready');
    expect((await gm.as('blue').run('/campaign ready')).notices[0].plain).toContain(
      'waits on Red (@red) and Blue (@blue).',
    );
  });

  test('a nudge pings those awaited who allow it, once an hour', async () => {
    const { red, blue } = await threePlayers();
    await red.run('/campaign ready');
    await blue.run('/campaign pings on:false');
    const [nudge] = (await red.run('/campaign nudge')).notices;
    expect([nudge.pings, nudge.plain]).toEqual([['green'], expect.stringContaining('Blue (@blue) and Green (@green)')]);
    expect((await refusalOf(red, '/campaign nudge')).plain).toMatch(/less than an hour ago/);
  });
});

describe('rolling back', () => {
  async function afterATurn(more) {
    const seats = await threePlayers(more);
    await seats.red.run('/order build PD5 name:Scout', '/order move ship:Scout to:0307');
    const before = await seats.gm.campaign();
    await seats.gm.run('/campaign resolve');
    return { ...seats, before };
  }

  test('a referee does it alone: the orders are back, the reports are gone, and the dice are new', async () => {
    const { gm, red, before } = await afterATurn({ referee: 'gm' });
    const confirm = await gm.run('/campaign rollback');
    expect((await gm.press(confirm, 'Roll it back')).notices[0].plain).toMatch(/^Turn 1 is open again/);
    expect(await gm.campaign()).toEqual(before);
    expect((await refusalOf(red, '/campaign report turn:1')).plain).toMatch(/has not been played/);
    expect((await refusalOf(gm, '/campaign rollback')).plain).toMatch(/no turn to roll back/);
    await gm.run('/campaign resolve');
    expect((await refusalOf(gm, () => gm.press(confirm, 'Roll it back'))).plain).toMatch(/earlier turn/);
    const draws = await Promise.all((await gm.adapter.keys('campaign:table:draw:')).map((key) => gm.store.get(key)));
    expect(draws.map(({ id }) => id)).toEqual(['turn:1:1', 'turn:1:2']);
  });

  test('with no referee every player must agree, and a GM has no say', async () => {
    const { gm, red, blue, green, before } = await afterATurn();
    const [ask] = (await red.press(await red.run('/campaign rollback'), 'Ask the others')).notices;
    expect(ask.pings).toEqual(['blue', 'green']);
    expect((await refusalOf(gm, () => gm.press(ask, 'Agree'))).plain).toMatch(/no seat/);
    expect((await refusalOf(red, () => red.press(ask, 'Agree'))).plain).toMatch(/agreed already/);
    await blue.press(ask, 'Agree');
    expect((await gm.campaign()).turn).toBe(2);
    await green.press(ask, 'Agree');
    expect(await gm.campaign()).toEqual(before);
  });

  test('with no referee, unseating a player is no way round their agreement', async () => {
    const { gm, red } = await afterATurn();
    const asked = await red.run('/campaign rollback');
    await gm.run('/campaign replace player:blue', '/campaign replace player:green');
    expect((await refusalOf(red, () => red.press(asked, 'Ask the others'))).plain).toMatch(/no turn to roll back/);
    await red.run('/campaign report turn:1', '/campaign ready', '/campaign rollback');
  });

  test('agreement does not carry over to the next turn', async () => {
    const { gm, red, blue, green } = await afterATurn();
    for (const each of [red, blue]) await each.press(await each.run('/campaign rollback'), 'Ask the others');
    await gm.run('/campaign resolve');
    await green.press(await green.run('/campaign rollback'), 'Ask the others');
    expect((await gm.campaign()).turn).toBe(3);
  });

  test('a button from a turn that was taken back does nothing when that turn comes round again', async () => {
    const { gm, red } = await afterATurn({ referee: 'gm' });
    const built = await red.run('/order build PD1');
    await gm.press(await gm.run('/campaign rollback'), 'Roll it back');
    await gm.run('/campaign resolve');
    await red.run('/order research bp:1');
    await refusalOf(red, () => red.press(built, 'Cancel'));
  });

  test('a seat that has changed hands stays so', async () => {
    const { gm } = await afterATurn({ referee: 'gm' });
    await gm.run('/campaign replace player:blue');
    await gm.press(await gm.run('/campaign rollback'), 'Roll it back');
    expect((await gm.campaign()).empires.map(({ computer }) => computer)).toEqual([false, true, false]);
  });
});

describe('changing players', () => {
  test('the computer takes over from one who resigns, and the turn no longer waits on them', async () => {
    const { gm, red, blue, green } = await threePlayers();
    await Promise.all([red, blue].map((each) => each.run('/campaign ready')));
    const gone = await green.press(await green.run('/campaign resign'), 'Resign');
    expect(gone.notices[0].pings).toEqual(['red', 'blue']);
    expect((await gm.campaign()).ships.filter(({ owner }) => owner === 'green')).not.toEqual([]);
    expect((await refusalOf(green, '/campaign report')).plain).toMatch(/no seat/);
  });

  test('a newcomer gets the seat with its orders, and nobody gets to see two seats', async () => {
    const { gm, red } = await threePlayers();
    await red.run('/order build PD5 name:Scout');
    await gm.run('/campaign replace player:red user:ann');
    expect((await gm.as('ann').run('/order list')).plain).toContain('Scout');
    await refusalOf(red, '/order list');
    expect((await refusalOf(gm, '/campaign replace player:blue user:red')).plain).toMatch(/seen Red's secrets/);
    expect((await refusalOf(gm, '/campaign replace player:blue user:green')).plain).toMatch(/seen Green's secrets/);
    await gm.run('/campaign replace player:red user:red');
    await red.run('/order list');
  });
});

describe('the end', () => {
  test('a win is announced with the whole map, and opens every report', async () => {
    const gm = await tableWithCampaign(campaignWith({ ships: [ship('red', 1, 1818, 'PD5 B3')] }));
    await refusalOf(gm.as('blue'), '/campaign report player:red');
    const [end] = (await gm.run('/campaign resolve')).notices;
    expect(end.plain).toMatch(/^Red \(@red\) wins/);
    expect(end.plain).toContain(SECRET);
    expect(end.files.map(({ name }) => name.split('.').at(-1))).toEqual(['png', 'json']);
    await gm.as('blue').run('/campaign report player:red');
    for (const line of ['/order build PD1', '/campaign ready', '/campaign rollback'])
      expect((await refusalOf(gm.as('red'), line)).plain).toMatch(/campaign is over/);
  });

  test('a finished campaign is not offered as one to start or be seated in', async () => {
    const gm = await tableWithCampaign(campaignWith({ ships: [ship('red', 1, 1818, 'PD5 B3')] }));
    await gm.run('/campaign resolve');
    for (const line of ['/campaign start', '/campaign join'])
      expect((await refusalOf(gm, line)).plain).toMatch(/campaign is over/);
  });

  test('its audit file holds the galaxy and every turn, and verifies against the first commitment', async () => {
    const gm = await tableWith();
    const commitment = (await gm.run('/campaign create')).footnote.match(/[0-9a-f]{64}/)[0];
    await gm.run('/campaign start', '/campaign resolve', '/campaign resolve');
    const [end] = (await gm.press(await gm.run('/campaign end'), 'End it')).notices;
    const audit = JSON.parse(end.files.at(-1).data);
    expect(audit.actions.map(({ id }) => id)).toEqual(['galaxy', 'turn:1:1', 'turn:2:1']);
    expect(createHash('sha256').update(Buffer.from(audit.secret, 'hex')).digest('hex')).toBe(commitment);
    expect(verifyAudit(audit, commitment).problems).toEqual([]);
  });

  test('a campaign ended before its start leaves nothing', async () => {
    const gm = await tableWith('/campaign create');
    await gm.press(await gm.run('/campaign end'), 'End it');
    expect(await storedRecord(gm)).toBeUndefined();
  });
});
