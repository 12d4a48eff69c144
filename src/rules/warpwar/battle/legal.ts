import { sum } from '../../dice/dice.js';
import { quote, Refusal } from '../../refusal.js';
import { DEFENCE } from '../seats.js';
import type { CampaignRules } from '../settings.js';
import type { CampaignShip } from '../ship.js';
import { launchTubesUsed } from './fighters.js';
import { checkLaunchTubes, checkRacks, checkRecoveries } from './legal-carrying.js';
import { checkBeams, checkFighterOrder, checkMissiles } from './legal-weapons.js';
import { powerDraws } from './power.js';
import type { RoundOrder } from './state.js';
import type { BattleView } from './view.js';

function firesAnything({ beams, missiles }: RoundOrder): boolean {
  return beams.length + missiles.length > 0;
}

function checkTactic({ name, warp, owner }: CampaignShip, order: RoundOrder): void {
  if (order.tactic === 'retreat' && !warp) {
    throw new Refusal(`${name} is a systemship, and cannot retreat.`, 'Attack or dodge, or have a carrier pick it up.');
  }
  if (order.tactic !== 'diplomacy') return;
  if (owner === DEFENCE) throw new Refusal('A home defence never parleys.', 'Attack or dodge.');
  if (order.drive > 0 || firesAnything(order) || launchTubesUsed(order) > 0) {
    throw new Refusal('A ship that tries diplomacy lies at drive 0 and fires nothing.', 'Power only its screen.');
  }
}

function checkPower(rules: CampaignRules, { name, now }: CampaignShip, order: RoundOrder): void {
  if (order.screen > now.screen) {
    throw now.screen === 0
      ? new Refusal(`${name} has no screen to power.`, 'Leave the screen out of the order.')
      : new Refusal(
          `${name}’s screen is rated ${now.screen}, not ${order.screen}.`,
          `Power it at ${now.screen} or less.`,
        );
  }
  const draws = Object.entries(powerDraws(rules, order)).filter(([, power]) => power > 0);
  const total = sum(draws.map(([, power]) => power));
  if (total <= now.pd) return;
  const parts = draws.map(([system, power]) => `${system} ${power}`).join(', ');
  throw new Refusal(`${name} has PD${now.pd}, and that needs ${total} (${parts}).`, `Use ${total - now.pd} less.`);
}

/** Refuses an order that its ship or fighter could not carry out in the round ahead. */
export function checkRoundOrder(view: BattleView, rules: CampaignRules, order: RoundOrder): void {
  const { tag } = order;
  const unit = view.own.find((each) => each.tag === tag) ?? view.ownFighters.find((each) => each.tag === tag);
  const fix = 'Give the order to one of your ships that is still fighting.';
  if (!unit) throw new Refusal(`You have nothing called ${quote(tag)} in this battle.`, fix);
  if (unit.status !== 'fighting')
    throw new Refusal(`${'ship' in unit ? unit.ship.name : tag} is out of the fight.`, fix);
  if (!('ship' in unit)) {
    checkFighterOrder(view, rules, order);
    return;
  }
  checkTactic(unit.ship, order);
  checkBeams(view, rules, unit.ship, order);
  checkMissiles(view, unit.ship, order);
  checkRacks(view, unit.ship, order);
  checkLaunchTubes(view, rules, unit.ship, order);
  checkPower(rules, unit.ship, order);
}

function checkPickUps({ own }: BattleView, orders: readonly RoundOrder[]): void {
  for (const { tag, ship } of own.filter((each) => !each.ship.warp)) {
    const carriers = orders.filter(({ load }) => load === ship.number).length;
    if (carriers > 1) throw new Refusal(`Two carriers would pick up ${ship.name}.`, 'Give that order to one of them.');
    const busy = (order: RoundOrder): boolean => firesAnything(order) || Boolean(order.launch);
    if (carriers > 0 && orders.some((order) => order.tag === tag && busy(order))) {
      throw new Refusal(
        `${ship.name} cannot fire or launch in the round that it is picked up.`,
        'Give it only drive and screen, or leave it out there.',
      );
    }
  }
}

/** Refuses a side's orders if any is illegal, or if they clash. Some ships may still be without one. */
export function checkRoundOrders(view: BattleView, rules: CampaignRules, orders: readonly RoundOrder[]): void {
  const ordered = new Set<string>();
  for (const order of orders) {
    checkRoundOrder(view, rules, order);
    if (ordered.has(order.tag)) throw new Refusal(`${order.tag} has two orders for this round.`, 'Give it one.');
    ordered.add(order.tag);
  }
  checkPickUps(view, orders);
  checkRecoveries(view, sum(orders.map(({ recover = 0 }) => recover)));
}
