import { awaitedIn, fightOn } from '../battle/fight.js';
import type { Battle, Sealed } from '../battle/state.js';
import type { Hex } from '../hex.js';
import type { Seat } from '../seats.js';
import type { Campaign, Empire } from '../state.js';
import type { Streams, Work } from '../work.js';
import { standingsIn } from './standings.js';

/** The players who seal their own orders. */
function liveIn({ rules, empires }: Campaign): Seat[] {
  return rules.battles === 'live' ? empires.filter(({ computer }) => !computer).map(({ seat }) => seat) : [];
}

function sealsIn({ empires }: Campaign): (hex: Hex) => (seat: Seat) => Sealed | undefined {
  const seals = new Map(
    empires.map(({ seat, plans }) => [seat, new Map(plans.sealed.map((each) => [each.hex, each]))]),
  );
  return (hex) => (seat) => seals.get(seat)?.get(hex);
}

/** Fights each battle until it ends or waits on a player. */
export function* fightBattles(campaign: Campaign, battles: Battle[], streams: Streams): Work<Battle[]> {
  const command = { rules: campaign.rules, standingOf: standingsIn(campaign), live: liveIn(campaign), streams };
  const sealsAt = sealsIn(campaign);
  const fought: Battle[] = [];
  for (const battle of battles) {
    fought.push(battle.ended ? battle : yield* fightOn(battle, { ...command, sealedBy: sealsAt(battle.hex) }));
    yield;
  }
  return fought;
}

function waits(campaign: Campaign): { battle: Battle; seats: Seat[] }[] {
  const [live, sealsAt] = [liveIn(campaign), sealsIn(campaign)];
  return (campaign.midTurn?.battles ?? [])
    .filter(({ ended }) => !ended)
    .map((battle) => ({ battle, seats: awaitedIn(battle, live, sealsAt(battle.hex)) }));
}

/** The players who have a round to seal. */
export function awaitedInBattle(campaign: Campaign): Seat[] {
  const awaited = new Set(waits(campaign).flatMap(({ seats }) => seats));
  return campaign.empires.map(({ seat }) => seat).filter((seat) => awaited.has(seat));
}

/** Seals for all who are awaited. Orders that they have written for the round stand, and the captains give the rest. */
export function handOver(campaign: Campaign, done: 'round' | 'battle'): Campaign {
  const [waiting, sealsAt] = [waits(campaign), sealsIn(campaign)];
  const sealFor = (empire: Empire): Empire => {
    const { seat, plans } = empire;
    const sealed = new Map(plans.sealed.map((each) => [each.hex, each]));
    for (const { battle } of waiting.filter(({ seats }) => seats.includes(seat))) {
      const [round, written] = [battle.rounds.length + 1, sealsAt(battle.hex)(seat)];
      sealed.set(battle.hex, { hex: battle.hex, round, orders: written?.round === round ? written.orders : [], done });
    }
    return { ...empire, plans: { ...plans, sealed: [...sealed.values()] } };
  };
  return { ...campaign, empires: campaign.empires.map(sealFor) };
}
