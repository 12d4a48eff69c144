import type { LongTask } from '../../core/long-task.js';
import type { Hex } from '../hex.js';
import { DEFENCE, type Seat, type Side } from '../seats.js';
import type { CampaignRules } from '../settings.js';
import { type Campaign, type Empire, empireOf } from '../state.js';
import type { DiceStreams } from '../task.js';
import { captainOrders, isArmed } from './captain/index.js';
import type { StandingOf } from './damage.js';
import { engagedIn } from './draft.js';
import { withPlacings } from './placing.js';
import { fightRound } from './round.js';
import { isAwaited, roundAhead } from './seal.js';
import type { Battle, RoundOrder, Sealed } from './state.js';
import { type BattleView, battleViewOf, enemiesOf } from './view.js';

type SealedBy = (seat: Seat) => Sealed | undefined;

interface BattleContext {
  rules: CampaignRules;
  standingOf: StandingOf;
  /** The players who seal their own orders. */
  live: readonly Seat[];
  sealedBy: SealedBy;
  streams: DiceStreams;
}

function isForRoundAhead({ hex, rounds }: Battle, sealed: Sealed | undefined): sealed is Sealed {
  return sealed?.hex === hex && sealed.round === rounds.length + 1;
}

/** The players in `live` whom a battle waits on. One that has ended may still wait for its last hits to be placed. */
export function awaitedIn(battle: Battle, live: readonly Seat[], sealedBy: SealedBy): Seat[] {
  return live.filter((seat) => battle.arrivals.includes(seat) && isAwaited(battleViewOf(battle, seat), sealedBy(seat)));
}

function ordersOf(battle: Battle, side: Side, { rules, standingOf, sealedBy, streams }: BattleContext): RoundOrder[] {
  const sealed = side === DEFENCE ? undefined : sealedBy(side);
  const given = isForRoundAhead(battle, sealed) ? sealed.orders : [];
  const dice = streams(`battle:${battle.hex}:${side}:${battle.rounds.length + 1}`);
  return [...given, ...captainOrders(battleViewOf(battle, side), rules, standingOf, dice, given)];
}

function flees({ tactic, beams, missiles }: RoundOrder): boolean {
  return tactic === 'retreat' && beams.length + missiles.length === 0;
}

/** Whether these orders keep a side's armed ships in the hex, and its systemships where they are. */
function holdsPosition({ own }: BattleView, orders: readonly RoundOrder[]): boolean {
  const armed = new Set(own.filter(({ ship }) => isArmed(ship)).map(({ tag }) => tag));
  return orders.every(
    ({ tag, tactic, load, unload }) => (load ?? unload) === undefined && !(tactic === 'retreat' && armed.has(tag)),
  );
}

/**
 * Whether the first round needs none of the `awaited`, since captains are taking all their enemies away without a shot.
 * It rests on the enemies' orders, which the account shows, and not on their ratings, which it does not.
 */
function opensWithFlight(battle: Battle, awaited: readonly Seat[], context: BattleContext): boolean {
  if (battle.rounds.length > 0 || awaited.some((seat) => context.sealedBy(seat))) return false;
  const captained = engagedIn(battle).filter(
    (side) => side !== DEFENCE && !awaited.includes(side) && !context.sealedBy(side),
  );
  const orders = captained.flatMap((side) => ordersOf(battle, side, context));
  const fleeing = new Set(orders.filter(flees).map(({ tag }) => tag));
  return awaited.every((seat) => {
    const view = battleViewOf(battle, seat);
    return enemiesOf(view).every(({ tag }) => fleeing.has(tag)) && holdsPosition(view, ordersOf(battle, seat, context));
  });
}

/** Fights until the battle ends or a live player is awaited. Captains give every order that is missing. */
export function* fightOn(start: Battle, context: BattleContext): LongTask<Battle> {
  let battle = start;
  for (const seat of context.live) {
    const sealed = context.sealedBy(seat);
    if (sealed?.placings) battle = withPlacings(battle, battleViewOf(battle, seat), sealed, context.standingOf);
  }
  while (!battle.ended) {
    const engaged = engagedIn(battle);
    const awaited = awaitedIn(battle, context.live, context.sealedBy).filter((seat) => engaged.includes(seat));
    if (awaited.length > 0 && !opensWithFlight(battle, awaited, context)) break;
    const orders = engaged.flatMap((side) => ordersOf(battle, side, context));
    battle = fightRound(battle, context.rules, orders, context.standingOf);
    yield;
  }
  return battle;
}

/** The rounds of live battles that a player has still to seal. */
export function roundsAwaiting(campaign: Campaign, seat: Seat): { hex: Hex; round: number }[] {
  const { computer, plans } = empireOf(campaign, seat);
  const battles = computer ? [] : (campaign.midTurn?.battles ?? []);
  return battles
    .filter((battle) => awaitedIn(battle, [seat], () => plans.sealed.find(({ hex }) => hex === battle.hex)).length > 0)
    .map((battle) => ({ hex: battle.hex, round: roundAhead(battleViewOf(battle, seat)) }));
}

/** Leaves the rest of these players' battles to their captains. Orders written for the round ahead stand. */
export function handOver(campaign: Campaign, seats: readonly Seat[]): Campaign {
  const battles = campaign.midTurn?.battles ?? [];
  function sealAll({ seat, plans }: Empire): Sealed[] {
    return battles
      .filter(({ arrivals }) => arrivals.includes(seat))
      .map(({ hex, rounds }) => {
        const round = rounds.length + 1;
        const written = plans.sealed.find((each) => each.hex === hex && each.round === round);
        return { hex, round, orders: written?.orders ?? [], done: 'battle' };
      });
  }
  const empires = campaign.empires.map((empire) =>
    seats.includes(empire.seat) ? { ...empire, plans: { ...empire.plans, sealed: sealAll(empire) } } : empire,
  );
  return { ...campaign, empires };
}
