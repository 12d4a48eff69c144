import { fightOn } from '../battle/fight.js';
import type { Battle, Sealed } from '../battle/state.js';
import type { Hex } from '../hex.js';
import type { Seat } from '../seats.js';
import type { Campaign } from '../state.js';
import type { LongTask, Streams } from '../work.js';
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
export function* fightBattles(campaign: Campaign, battles: Battle[], streams: Streams): LongTask<Battle[]> {
  const command = { rules: campaign.rules, standingOf: standingsIn(campaign), live: liveIn(campaign), streams };
  const sealsAt = sealsIn(campaign);
  const fought: Battle[] = [];
  for (const battle of battles) {
    fought.push(battle.ended ? battle : yield* fightOn(battle, { ...command, sealedBy: sealsAt(battle.hex) }));
    yield;
  }
  return fought;
}
