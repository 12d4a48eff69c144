import { type ChaseEvent, type ChaseShip, type Standings, type Targeting, WARP_RANGE } from '../../rules/xon/chase.js';
import type { ChaseVerdict } from '../../rules/xon/chase-state.js';
import type { ChaseRole, Fate } from '../../rules/xon/state.js';
import { counted, HOUSE_RULE, lines, nameOf, sentences, signed } from '../shared/text.js';
import { warpFactorText } from './flight.js';

const VERDICTS: Record<ChaseVerdict, [outcome: string, reason: string]> = {
  'pursuers-destroyed': ['Full victory for the defenders', 'Every pursuer is destroyed or captured.'],
  'pursuers-disabled': ['The defenders win', 'Every pursuer that is left has lost its warp drive.'],
  'pursuers-gone': ['The defenders win', 'No pursuer is left in the chase.'],
  distance: ['The defenders win', 'They have crossed the last map sheet.'],
  'quarry-destroyed': ['Full victory for the attackers', 'Every defender is destroyed or captured.'],
  'quarry-disabled': ['Partial victory for the attackers', 'Every defender that is left has lost its warp drive.'],
  'rearguard-beaten': ['Partial victory for the attackers', 'The only defenders left are those that pulled ahead.'],
  'quarry-gone': ['The attackers win', 'No defender is left in the chase.'],
  draw: ['Draw', 'No ship is left in the chase.'],
};

const FATES: Record<Fate, { happens: string; tally: string }> = {
  destroyed: { happens: 'is destroyed', tally: 'destroyed' },
  captured: { happens: 'is captured', tally: 'captured' },
  disabled: { happens: 'has lost its warp drive', tally: 'disabled' },
  dropped: { happens: 'cannot hold the pace', tally: 'dropped out' },
  ahead: { happens: 'pulls ahead', tally: 'pulled ahead' },
  left: { happens: 'abandons the field', tally: 'left' },
};

const OUTLOOKS: Partial<Record<Fate, string>> = {
  disabled: 'warp disabled',
  dropped: 'drops out after this turn',
  ahead: 'pulls ahead after this turn',
};

export function verdictLine(verdict: ChaseVerdict): string {
  const [outcome, reason] = VERDICTS[verdict];
  return `**${outcome}.** ${reason}`;
}

function sideLine({ runners, chase, verdict }: Standings, role: ChaseRole): string {
  const named = ({ ship, fate }: ChaseShip): string =>
    `${nameOf(ship)}${fate && (!verdict || fate === 'disabled') ? ` (${OUTLOOKS[fate]})` : ''}`;
  const gone = Object.entries(FATES).flatMap(([fate, { tally }]) => {
    const { length } = chase.out.filter((each) => each.role === role && each.fate === fate);
    return length > 0 ? `${length} ${tally}` : [];
  });
  const present = runners.filter((runner) => runner.role === role).map(named);
  return `${role === 'attacker' ? 'Attackers' : 'Defenders'}: ${[...present, ...gone].join(', ') || 'none yet'}.`;
}

function headline({ chase: { pace }, factorSet, verdict }: Standings): string {
  if (verdict) return VERDICTS[verdict][0];
  if (pace) return `The chase is on at ${warpFactorText(pace)}`;
  return factorSet
    ? 'A chase is forming, at a secret warp factor'
    : 'A chase is forming, and a GM has yet to set its warp factor';
}

export function standingsLine(standings: Standings): string {
  return sentences(`${headline(standings)}.`, sideLine(standings, 'attacker'), sideLine(standings, 'defender'));
}

export function standingsText(standings: Standings, sheetsToWin: number): string {
  const { chase, verdict } = standings;
  return lines(
    `**${headline(standings)}**`,
    verdict && VERDICTS[verdict][1],
    sideLine(standings, 'attacker'),
    sideLine(standings, 'defender'),
    chase.pace && !verdict && `The defenders have crossed ${chase.sheets} of ${counted(sheetsToWin, 'map sheet')}.`,
  );
}

/** What leads the reply when a GM clears a chase. */
export function closingLine({ chase, verdict }: Standings): string | false {
  if (verdict) return verdictLine(verdict);
  return chase.stage !== 'mustering' && '**Draw.** Neither side had met a victory condition.';
}

export function chaseEventLine(event: ChaseEvent): string {
  if (event.type === 'chase-decided') return verdictLine(event.verdict);
  if (event.type === 'sheet-crossed')
    return `The defenders have crossed ${event.sheets} of ${counted(event.toWin, 'map sheet')}.${HOUSE_RULE}`;
  if (event.type === 'chase-laid-out')
    return sentences(
      'The chase runs up the map, so ships face only F, A or B.',
      event.deployed && 'They are lined up anew, with the defenders half a sheet ahead.',
      event.columns !== undefined &&
        `The map now has only its sides, at columns 1 and ${event.columns}, by which attackers may leave.`,
    );
  return `${nameOf(event.ship)} ${FATES[event.fate].happens}, and is out of the chase.`;
}

export function targetingText(firer: { name: string }, target: { name: string }, result: Targeting): string {
  const [from, at] = [nameOf(firer), nameOf(target)];
  switch (result.shot) {
    case 'strafing':
      return lines(
        `**${from} may fire at ${at} during a pass**`,
        'The warp targeting table does not apply to strafing.',
      );
    case 'other-speed':
      return lines(`**${from} cannot fire at ${at}**`, 'They are not at the same warp speed.');
    case 'too-far':
      return lines(`**${from} cannot fire at ${at}**`, `Fire at warp reaches ${WARP_RANGE} hexes.`);
    case 'at-warp':
      return lines(
        `**${signed(result.firing + result.target)} to hit**`,
        `${from} fires at warp as class ${result.firing === -2 ? 'I to III' : 'IV or above'}: ${signed(result.firing)}.`,
        result.target !== 0 && `${at} is a target of class II or III: ${signed(result.target)}.`,
        `Fire from a trailing or parallel course, within ${WARP_RANGE} hexes.`,
        result.assumed && '-# Neither has a warp speed on record, so this takes them to share one.',
      );
  }
}
