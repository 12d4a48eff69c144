import { SPELLINGS } from '../../rules/warpwar/design.js';
import { SYSTEM_WORDS } from '../../rules/warpwar/orders/standing.js';
import type { Standing } from '../../rules/warpwar/plans.js';

const DIPLOMACY: Record<Standing['diplomacy'], string> = {
  no: 'none',
  truce: 'offer a truce',
  ally: 'offer a truce, and ally if it holds',
};

const TARGETS: Record<Standing['targets'], string> = {
  threat: 'the most dangerous first',
  damaged: 'the most damaged first',
  warpships: 'warpships first',
  systemships: 'systemships first',
};

function retreatText(percent: number): string {
  if (percent === 0) return 'at once';
  return percent === 100 ? 'never' : `once ${percent}% of the ship is lost`;
}

/** One line for each part. Those in `own` are marked as a ship's exceptions. */
export function standingLines(standing: Standing, own: Partial<Standing> = {}): string[] {
  const { stance, diplomacy, retreat, targets, lose, stopForAllies, haltAllies } = standing;
  const parts: [keyof Standing, string][] = [
    ['stance', `Stance: ${stance}`],
    ['diplomacy', `Diplomacy: ${DIPLOMACY[diplomacy]}`],
    ['retreat', `Retreat: ${retreatText(retreat)}`],
    ['targets', `Targets: ${TARGETS[targets]}`],
    ['lose', `Lose first: ${lose.map((system) => SYSTEM_WORDS[system][0]).join(', ') || 'as the captain sees fit'}`],
    ['stopForAllies', `Stop for allies: ${stopForAllies ? 'yes' : 'no'}`],
    ['haltAllies', `Halt allies: ${haltAllies ? 'yes' : 'no'}`],
  ];
  return parts.map(([part, line]) => `- ${line}${own[part] === undefined ? '' : ' (its own)'}`);
}

const BRIEF_DIPLOMACY = { no: 'no diplomacy', truce: 'offer a truce', ally: 'offer an alliance' };

/** The parts that are given, in one line. */
export function standingText(standing: Partial<Standing>): string {
  const { stance, diplomacy, retreat, targets, lose, stopForAllies, haltAllies } = standing;
  return [
    stance,
    diplomacy && BRIEF_DIPLOMACY[diplomacy],
    retreat !== undefined &&
      (retreat === 0 ? 'retreat at once' : retreat === 100 ? 'never retreat' : `retreat at ${retreat}% lost`),
    targets && `target ${targets} first`,
    lose &&
      (lose.length > 0 ? `lose ${lose.map((system) => SPELLINGS[system][0]).join(' ')} first` : 'captain places hits'),
    stopForAllies !== undefined && (stopForAllies ? 'stop for allies' : 'pass allies'),
    haltAllies !== undefined && (haltAllies ? 'halt allies' : 'let allies pass'),
  ]
    .filter(Boolean)
    .join(', ');
}
