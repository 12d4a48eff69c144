import { Refusal } from '../../refusal.js';
import type { CampaignRules } from '../settings.js';
import type { CampaignShip } from '../ship.js';
import { FIGHTERS_PER_TUBE, hangarRoom, launchTubesUsed } from './fighters.js';
import { cargoOf, freeRacks } from './racks.js';
import type { RoundOrder } from './state.js';
import type { BattleView } from './view.js';

function checkLyingStill({ name, warp }: CampaignShip, order: RoundOrder, task: string): void {
  const { tactic, drive, screen, missiles } = order;
  if ((tactic === 'dodge' || tactic === 'retreat') && drive === 0 && screen === 0 && missiles.length === 0) return;
  throw new Refusal(
    `${name} must lie still to ${task}.`,
    `Have it ${warp ? 'dodge or retreat' : 'dodge'} at drive 0, with no screen and no missiles.`,
  );
}

function checkDrop({ own, atStar }: BattleView, carrier: CampaignShip, number: number): void {
  if (!cargoOf(own, carrier).some(({ ship }) => ship.number === number)) {
    throw new Refusal(`${carrier.name} is not carrying that ship.`, 'Drop a systemship that is in its racks.');
  }
  if (!atStar) throw new Refusal('Systemships are left only at stars.', 'Keep it aboard for this battle.');
}

function checkPickUp({ own }: BattleView, carrier: CampaignShip, number: number): void {
  const cargo = own.find(({ ship }) => ship.number === number);
  if (cargo?.status !== 'fighting' || cargo.ship.warp) {
    throw new Refusal('That is not a systemship of yours in this fight.', 'Pick up one that is out of its rack.');
  }
  if (freeRacks(own, carrier) < 1) {
    throw new Refusal(`${carrier.name} has no free rack.`, `Pick ${cargo.ship.name} up with a ship that has one.`);
  }
}

export function checkRacks(view: BattleView, carrier: CampaignShip, order: RoundOrder): void {
  const { load, unload } = order;
  if (load === undefined && unload === undefined) return;
  if (load !== undefined && unload !== undefined) {
    throw new Refusal('A carrier moves one systemship a round.', 'Either drop one or pick one up.');
  }
  if (unload !== undefined) checkDrop(view, carrier, unload);
  if (load !== undefined) checkPickUp(view, carrier, load);
  checkLyingStill(carrier, order, 'move a systemship');
}

export function checkRecoveries({ ownFighters }: BattleView, recovered: number): void {
  const flying = ownFighters.filter(({ status }) => status === 'fighting').length;
  if (recovered <= flying) return;
  throw new Refusal(
    `That would recover ${recovered} of your fighters, and you have ${flying} flying.`,
    flying > 0 ? `Recover ${flying} at most, among all your ships.` : 'Leave the recovery out of the order.',
  );
}

export function checkLaunchTubes(
  view: BattleView,
  rules: CampaignRules,
  carrier: CampaignShip,
  order: RoundOrder,
): void {
  const { launch = 0, recover = 0 } = order;
  const { name, now } = carrier;
  if (launch + recover === 0) return;
  if (rules.fighters === 'off') throw new Refusal('This campaign has no fighters.', 'Leave them out of the order.');
  if (launchTubesUsed(order) > now.launchTubes) {
    throw new Refusal(
      `${name} has L${now.launchTubes}, and a launch tube moves ${FIGHTERS_PER_TUBE} fighters a round.`,
      now.launchTubes > 0 ? `Move ${now.launchTubes * FIGHTERS_PER_TUBE} at most.` : 'Leave them out of the order.',
    );
  }
  if (launch > now.fighters) {
    throw new Refusal(`${name} has F${now.fighters} aboard, so it cannot launch ${launch}.`, 'Launch fewer.');
  }
  checkRecoveries(view, recover);
  const room = hangarRoom(carrier) + launch;
  if (recover > room) {
    throw new Refusal(`${name} has room for ${room} of your fighters, not ${recover}.`, 'Recover fewer.');
  }
  if (rules.fighters === 'systemship') checkLyingStill(carrier, order, 'launch or recover fighters');
  else if (order.beams.length > 0 || order.screen > 0) {
    throw new Refusal('A ship that moves fighters uses no beam or screen.', 'Leave out either those or the fighters.');
  }
}
