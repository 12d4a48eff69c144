import { action, buildOutcome } from '../../src/command/action.js';
import { choice, flag, integer, optional, ownShip } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { withShips } from '../../src/rules/core/game.js';
import { requireNotDestroyed, type Starship } from '../../src/rules/starships/starship.js';
import { hoursToFill, recharge, requireBatteries, switchBatteries } from '../../src/rules/xon/batteries.js';
import { requireAct, requireOutsideScenario } from '../../src/table/permissions.js';
import { counted, nameOf } from '../../src/wording/shared/text.js';
import { auxDetail, auxOutcome } from '../../src/wording/xon/batteries.js';
import { refuseUnused } from '../shared/options.js';
import { shipButtons } from './options.js';

const SYSTEMS = ['transporters', 'move', 'other', 'backups', 'life-support'] as const;
const USES = { status: [], on: SYSTEMS, off: [], recharge: ['hours'] } as const;

function auxButtons(ship: Starship): Button[] {
  const { aux, batteryDrain } = ship;
  const button = shipButtons('xon aux', ship);
  if (!aux)
    return [
      button('Go on batteries', { action: 'on' }),
      ...(batteryDrain ? [button('Recharge', { action: 'recharge' })] : []),
    ];
  return [
    button(aux.move ? 'Stop moving' : 'Power movement', { move: aux.move ? 'no' : 'yes' }),
    button(aux.transporters > 0 ? 'Transporters off' : 'Power a transporter', {
      transporters: aux.transporters > 0 ? '0' : '1',
    }),
    button('Back to main power', { action: 'off' }),
  ];
}

export const aux = action({
  name: 'xon aux',
  description: 'Run a ship on its batteries, see how long they last, or recharge them',
  options: {
    action: optional(choice('By default, whatever the other options call for', ['status', 'on', 'off', 'recharge'])),
    ship: ownShip('The starship; by default your only one', { use: 'look', kind: 'starship' }),
    transporters: optional(integer('Transporters to power', 0, 99)),
    move: optional(flag('Add 1 to impulse power, and move')),
    other: optional(integer('Power a turn for anything else but shields and weapons', 0, 99)),
    backups: optional(flag('Run the back-up systems; yes at first')),
    'life-support': optional(flag('Run life support; yes at first')),
    hours: optional(integer('Hours to recharge; by default, until full', 1, 12)),
  },
  examples: [
    '/xon aux ship:Kestrel',
    '/xon aux action:on ship:Kestrel',
    '/xon aux ship:Kestrel transporters:1 move:true',
  ],
  notes:
    'Batteries hold 60% of full `power`, and `/turn next` drains them as each turn ends. Powering a system puts the ship on batteries.',
  run({ action: given, ship, ...options }, { game, player, anyway }) {
    const allocating = SYSTEMS.some((name) => options[name] !== undefined);
    const step = given ?? (allocating ? 'on' : options.hours ? 'recharge' : 'status');
    refuseUnused(`action:${step}`, options, USES[step]);
    requireBatteries(ship);
    if (step === 'status')
      return { reply: buildOutcome(game, auxOutcome(ship), [auxDetail(ship)], auxButtons(ship)).reply };
    requireNotDestroyed(ship);
    requireAct(game, player, ship);
    if (step === 'recharge') {
      requireOutsideScenario(game, player, 'spend hours recharging');
      const hours = Math.min(options.hours ?? Infinity, hoursToFill(ship));
      const after = recharge(ship, hours);
      return buildOutcome(
        withShips(game, after),
        `${nameOf(ship)} recharges for ${counted(hours, 'hour')}`,
        [auxDetail(after)],
        auxButtons(after),
      );
    }
    const { 'life-support': lifeSupport, backups, move, transporters, other } = options;
    const after = switchBatteries(ship, step, { lifeSupport, backups, move, transporters, other }, anyway);
    const dropped = ship.stats['shields-up'] && !after.stats['shields-up'] && 'Its shields drop.';
    const left =
      ship.flight?.warp !== undefined &&
      after.flight?.warp === undefined &&
      'It drops out of warp, and so leaves the fight.';
    return buildOutcome(
      withShips(game, after),
      auxOutcome(after),
      [auxDetail(after), dropped, left],
      auxButtons(after),
    );
  },
});
