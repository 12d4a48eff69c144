import { afterEach, expect, test, vi } from 'vitest';
import { messageOf } from '../../../src/discord/messages.js';
import { Scheduler } from '../../../src/dispatch/scheduler.js';
import { tableWithCampaign } from '../support/campaign.js';
import { campaignWith, ship } from '../support/state.js';

vi.mock('../../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

const HOUR = 3_600_000;
const SEATS = ['red', 'blue', 'green'];
const OPTIONS = [
  {},
  { fighters: 'tubes', extraBeams: true },
  { fighters: 'systemship' },
  { supply: true, staggeredTech: true, lastReport: false },
];
const BY_PLAYERS = [
  ...['list', 'battle', 'battle', 'battle seal:round', 'standing', 'research', 'repair'].map(
    (words) => `/order ${words}`,
  ),
  ...['status', 'report', 'map', 'ready', 'ready', 'rollback', 'nudge'].map((words) => `/campaign ${words}`),
  '/order build PD4 B2 S1',
  '/order move ship:all to:0909 stars:go-on',
  '/order move ship:all to:1212 stars:go-on',
];
const BY_THE_GM = [
  ...['resolve', 'pause', 'pause resume:true', 'deadline every:2h', 'rollback'].map((words) => `/campaign ${words}`),
  ...SEATS.flatMap((seat) => [
    `/campaign replace player:${seat}`,
    ...Array(2).fill(`/campaign replace player:${seat} user:${seat}`),
  ]),
];

afterEach(() => vi.useRealTimers());

function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

function threeAtWar(options) {
  const design = options.fighters ? 'PD9 B3 S3 L2 F4' : 'PD9 B3 S3 T1 M6';
  const ships = SEATS.flatMap((seat) => [ship(seat, 1, 909, design), ship(seat, 2, 1212, 'PD6 B2 S2')]);
  const campaign = campaignWith({ seats: SEATS, ships, rules: { battles: 'live', ...options } });
  return tableWithCampaign(campaign, { referee: 'gm', clock: { allowed: HOUR, since: 0, warned: false, idle: 0 } });
}

test.each([1, 2, 3, 4])(
  'commands, old buttons and deadlines in any order never break or stall a campaign (seed %i)',
  async (seed) => {
    vi.useFakeTimers({ toFake: ['Date'], now: 0 });
    const [pick, gm] = [picker(seed * 7919), await threeAtWar(OPTIONS[seed % OPTIONS.length])];
    const offered = [];
    const keep = (user, answer) => {
      for (const each of [answer, ...(answer.notices ?? [])]) {
        expect(
          messageOf(each).files.map(({ name }) => name),
          each.text,
        ).not.toContain('reply.txt');
        offered.push(...each.buttons.map(({ customId }) => ({ user, customId })));
        if (each.form) offered.push({ user, customId: each.form.customId });
      }
    };
    const say = async (user, lines) => keep(user, await gm.as(user).say(pick(lines)));
    const press = async (button) =>
      button && keep(button.user, await gm.as(button.user).send({ kind: 'press', customId: button.customId }));
    const wait = async () => {
      vi.setSystemTime(Date.now() + HOUR * 0.8);
      for await (const { notices } of new Scheduler(gm.dispatcher, 'discord').round())
        for (const notice of notices) keep(pick(SEATS), notice);
      expect(await gm.dispatcher.tablesDue(Date.now())).toEqual([]);
    };
    const byPlayer = () => say(pick(SEATS), BY_PLAYERS);
    const pressLate = () => press(pick(offered.slice(-8)));
    const steps = [
      byPlayer,
      byPlayer,
      byPlayer,
      byPlayer,
      pressLate,
      pressLate,
      pressLate,
      () => press(pick(offered)),
      () => say('gm', BY_THE_GM),
      () => pick([wait, byPlayer])(),
    ];

    for (let step = 0; step < 150; step++) {
      await pick(steps)();
      const { campaign, players } = await gm.record();
      expect(gm.logged).toEqual([]);
      expect(players.some(({ user, asked }) => user && asked)).toBe(campaign.midTurn !== undefined);
    }
  },
);
