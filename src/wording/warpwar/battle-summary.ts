import type { BattleView } from '../../rules/warpwar/battle/view.js';
import { DEFENCE, type Side } from '../../rules/warpwar/seats.js';
import { capitalised, counted, sentences } from '../text.js';
import { andList } from './battle-cast.js';
import { sideName } from './names.js';

/** A side's name in the middle of a sentence. */
export function sideInText({ side: reader }: BattleView, side: Side): string {
  if (side === DEFENCE) return 'the home defence';
  return side === reader ? 'you' : sideName(side);
}

/** The reader's side first. */
function sidesIn({ side, blips }: BattleView): Side[] {
  return [...new Set([side, ...blips.map((blip) => blip.side)])];
}

function outcome(view: BattleView): string {
  const rounds = counted(view.rounds.length, 'round');
  if (!view.ended) return view.rounds.length > 0 ? `Undecided after ${rounds}.` : 'No round has been fought yet.';
  if (view.ended === 'truce') return `A truce after ${rounds}.`;
  if (view.ended === 'standoff') return `A standoff after ${rounds}.`;
  const holders = sidesIn(view).filter((side) =>
    view.blips.some((blip) => blip.side === side && blip.status === 'fighting'),
  );
  if (holders.length === 0) return `Nobody held the hex after ${rounds}.`;
  const names = andList(holders.map((side) => sideInText(view, side)));
  // Those that the reader left behind may have fought on.
  if (holders.length > 1 && !holders.includes(view.side)) return `The hex was left to ${names} after ${rounds}.`;
  return `${capitalised(names)} won in ${rounds}.`;
}

/** The reader's own losses include cargo that nobody else saw. */
function losses(view: BattleView, side: Side): string | false {
  const blips = view.blips.filter((blip) => blip.side === side);
  const ships = side === view.side ? view.own : blips.filter(({ kind }) => kind !== 'fighter');
  const count = (status: string): number => ships.filter((ship) => ship.status === status).length;
  const fighters = blips.filter(({ kind, status }) => kind === 'fighter' && status === 'destroyed').length;
  const lost = [
    count('destroyed') > 0 && counted(count('destroyed'), 'ship'),
    fighters > 0 && counted(fighters, 'fighter'),
  ];
  const fates = [
    lost.some(Boolean) && `lost ${lost.filter(Boolean).join(' and ')}`,
    count('escaped') > 0 && `fled with ${counted(count('escaped'), 'ship')}`,
    count('withdrew') > 0 && `withdrew ${counted(count('withdrew'), 'ship')}`,
  ].filter((fate) => fate !== false);
  return fates.length > 0 && `${capitalised(sideInText(view, side))} ${andList(fates)}.`;
}

/** One line: who won, in how many rounds, and at what cost. */
export function battleSummary(view: BattleView): string {
  const costs = sidesIn(view).map((side) => losses(view, side));
  return sentences(outcome(view), ...costs, view.rounds.length > 0 && !costs.some(Boolean) && 'No losses.');
}
