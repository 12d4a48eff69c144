import { oneOf, quote, Refusal } from '../../core/refusal.js';
import { sum } from '../../dice/dice.js';
import { DEFENCE } from '../seats.js';
import type { CampaignRules } from '../settings.js';
import type { CampaignShip } from '../ship.js';
import { FIGHTERS_PER_TUBE, hangarRoom, launchTubesUsed } from './fighters.js';
import { cargoOf, freeRacks } from './racks.js';
import type { RoundOrder, Tag } from './state.js';
import { type BattleView, enemiesOf, type VisibleUnit } from './view.js';

export function beamPower({ beams }: RoundOrder): number {
  return sum(beams.map(({ power }) => power));
}

/** What an order takes of its ship's PD, under the names that a refusal gives. */
export function powerDraws(rules: CampaignRules, order: RoundOrder): Record<string, number> {
  return {
    drive: order.drive,
    beam: beamPower(order),
    screen: order.screen,
    tubes: order.missiles.length,
    'launch tubes': rules.fighters === 'tubes' ? launchTubesUsed(order) : 0,
  };
}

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

function checkRacks(view: BattleView, carrier: CampaignShip, order: RoundOrder): void {
  const { load, unload } = order;
  if (load === undefined && unload === undefined) return;
  if (load !== undefined && unload !== undefined) {
    throw new Refusal('A carrier moves one systemship a round.', 'Either drop one or pick one up.');
  }
  if (unload !== undefined) checkDrop(view, carrier, unload);
  if (load !== undefined) checkPickUp(view, carrier, load);
  checkLyingStill(carrier, order, 'move a systemship');
}

function checkRecoveries({ ownFighters }: BattleView, recovered: number): void {
  const flying = ownFighters.filter(({ status }) => status === 'fighting').length;
  if (recovered <= flying) return;
  throw new Refusal(
    `That would recover ${recovered} of your fighters, and you have ${flying} flying.`,
    flying > 0 ? `Recover ${flying} at most, among all your ships.` : 'Leave the recovery out of the order.',
  );
}

function checkLaunchTubes(view: BattleView, rules: CampaignRules, carrier: CampaignShip, order: RoundOrder): void {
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

const TARGETS_LISTED = 8;

export function targetsListed(battle: BattleView): string {
  const tags = enemiesOf(battle).map(({ tag }) => tag);
  return oneOf(tags.slice(0, TARGETS_LISTED));
}

function checkTarget(view: BattleView, tag: Tag): VisibleUnit {
  const unit = view.visibleUnits.find((each) => each.tag === tag);
  if (unit?.hostile && unit.status === 'fighting') return unit;
  const fix = enemiesOf(view).length > 0 ? `Fire at ${targetsListed(view)}.` : 'Hold your fire.';
  if (!unit) throw new Refusal(`Nothing in this battle is called ${quote(tag)}.`, fix);
  throw new Refusal(unit.hostile ? `${tag} is out of the fight.` : `${tag} is not an enemy.`, fix);
}

function checkBeams(view: BattleView, rules: CampaignRules, { name, now }: CampaignShip, { beams }: RoundOrder): void {
  for (const beam of new Set(beams.map((shot) => shot.beam))) {
    const shots = beams.filter((shot) => shot.beam === beam);
    const rating = now.beams[beam] ?? 0;
    const which = beam > 0 || now.beams.length > 1 ? `beam ${beam + 1}` : 'beam';
    const power = sum(shots.map((shot) => shot.power));
    if (rating === 0) throw new Refusal(`${name} has no ${which} to fire.`, 'Leave that beam out of the order.');
    if (shots.some((shot) => shot.power < 1)) {
      throw new Refusal('A beam needs power to fire.', 'Give it at least 1, or leave it out.');
    }
    const targets = shots.map(({ target }) => checkTarget(view, target));
    if (shots.length > 1 && rules.fighters !== 'systemship') {
      throw new Refusal('A beam fires at one target a round.', 'Give each beam one target.');
    }
    if (shots.length > 1 && targets.some(({ kind }) => kind !== 'fighter')) {
      throw new Refusal('A beam splits its fire against fighters only.', 'Aim it at one ship, or at fighters alone.');
    }
    if (power > rating) {
      throw new Refusal(`${name}’s ${which} is rated ${rating}, not ${power}.`, `Power it at ${rating} or less.`);
    }
  }
}

function checkMissiles(view: BattleView, { name, now }: CampaignShip, { missiles, beams, screen }: RoundOrder): void {
  if (missiles.length === 0) return;
  const most = Math.min(now.tubes, now.missiles);
  if (missiles.length > most) {
    throw new Refusal(
      `${name} has T${now.tubes} and M${now.missiles}, and each shot takes a tube and a missile.`,
      most > 0 ? `Fire ${most} at most.` : 'Leave the missiles out of the order.',
    );
  }
  if (beams.length > 0 || screen > 0) {
    throw new Refusal('A ship that fires missiles uses no beam or screen.', 'Leave out either those or the missiles.');
  }
  if (missiles.some(({ drive }) => drive < 1)) {
    throw new Refusal('A missile cannot fly at drive 0.', 'Give each missile a drive of 1 or more.');
  }
  for (const { target } of missiles) checkTarget(view, target);
}

function checkFighterOrder(view: BattleView, rules: CampaignRules, order: RoundOrder): void {
  const { tactic, drive, screen, beams, missiles, load, unload, launch, recover } = order;
  if (tactic !== 'attack') throw new Refusal('A fighter always attacks.', 'Give it the attack tactic.');
  if (screen > 0 || beams.length > 0 || load || unload || launch || recover) {
    throw new Refusal('A fighter has no beam, screen, rack or launch tube.', 'Give it only a drive and a target.');
  }
  const twoDrives = rules.fighters === 'systemship';
  if (missiles.length > (twoDrives ? 2 : 1)) {
    const drives = twoDrives ? 'two drive numbers' : 'one drive number';
    throw new Refusal(`A fighter picks ${drives} in this campaign.`, 'Leave out the rest.');
  }
  if (missiles.length > 0 ? missiles.some((run) => run.drive < 1) : drive < 1) {
    throw new Refusal('A fighter cannot fly at drive 0.', 'Give it a drive of 1 or more.');
  }
  if (new Set(missiles.map(({ target }) => checkTarget(view, target))).size > 1) {
    throw new Refusal('A fighter attacks one target a round.', 'Aim both of its drives at the same one.');
  }
}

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
function checkRoundOrder(view: BattleView, rules: CampaignRules, order: RoundOrder): void {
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
