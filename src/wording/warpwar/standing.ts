import { SYSTEM_WORDS } from '../../rules/warpwar/orders/standing.js';
import type { Standing } from '../../rules/warpwar/standing.js';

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
