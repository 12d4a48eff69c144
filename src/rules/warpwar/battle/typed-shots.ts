import { sum } from '../../dice/dice.js';
import { quote, Refusal } from '../../refusal.js';
import { asciiSigns, foldKeyword } from '../../spelling.js';
import { targetsListed } from './legal-weapons.js';
import { lastOrderOf } from './seal.js';
import type { RoundOrder, Tag } from './state.js';
import { type BattleView, enemiesOf } from './view.js';

/** A beam's power or a missile's drive, with the target if one was typed beside it. */
export interface TypedShot {
  size: number;
  target: Tag | undefined;
}

/** `Blue 2`, `blue-2`, or a bare `blue` where that side has one enemy left. Whether it is fair game is checked later. */
export function parseTarget(battle: BattleView, typed: string): Tag {
  const wanted = foldKeyword(typed).replace('defense', 'defence');
  const [only, rival] = enemiesOf(battle).filter(({ side }) => side === wanted);
  const blip = battle.blips.find(({ tag }) => foldKeyword(tag) === wanted) ?? (rival ? undefined : only);
  if (!blip) throw new Refusal(`No one enemy here is called ${quote(typed)}.`, `Fire at ${targetsListed(battle)}.`);
  return blip.tag;
}

/** The only enemy, or else the one that a ship fired at last round, if it is still there. */
export function usualTarget(battle: BattleView, tag: Tag): Tag | undefined {
  const enemies = enemiesOf(battle).map((blip) => blip.tag);
  if (enemies.length === 1) return enemies[0];
  const last = lastOrderOf(battle, tag);
  return [...(last?.beams ?? []), ...(last?.missiles ?? [])].find(({ target }) => enemies.includes(target))?.target;
}

/** Reads `3`, `3 4` or `3 4 at blue-1, 2 at blue-2`. `0` alone is no shot at all. */
export function parseShots(battle: BattleView, option: 'beam' | 'missiles', typed: string): TypedShot[] {
  const text = asciiSigns(typed).trim();
  if (/^(0|no|none)$/i.test(text)) return [];
  return text
    .replace(/[,;]$/, '')
    .split(/[,;]/)
    .flatMap((part) => {
      const [, sizes, target] =
        part.trim().match(/^(\d{1,3}(?:[\s+]+\d{1,3})*)\s*(?:at\s+|[>@]\s*)?([a-z].*)?$/i) ?? [];
      if (sizes === undefined) {
        const each = option === 'beam' ? 'the power of each beam' : 'a drive for each missile';
        throw new Refusal(
          `${option} cannot be ${quote(typed)}.`,
          `Give ${each}, such as 3, or 3 at blue-1, 2 at blue-2.`,
        );
      }
      const tag = target === undefined ? undefined : parseTarget(battle, target);
      return sizes.split(/[\s+]+/).map((size) => ({ size: Number(size), target: tag }));
    });
}

/** As `parseShots` reads them. */
export function formatShots(shots: readonly TypedShot[]): string {
  return shots.map(({ size, target }) => `${size} at ${target}`).join(', ') || '0';
}

type Beams = RoundOrder['beams'];

/** One figure that no single beam can take is shared among them, the largest first. */
function shared(ratings: readonly number[], { power, target }: Omit<Beams[number], 'beam'>): Beams {
  let left = power;
  return [...ratings.entries()]
    .toSorted(([, a], [, b]) => b - a)
    .flatMap(([beam, rating]) => {
      const share = Math.min(left, rating);
      left -= share;
      return share > 0 ? { beam, power: share, target } : [];
    });
}

/**
 * Gives each shot the smallest idle beam that can take it, so that players need not count their beams. A shot with
 * none goes to the beam with the most to spare, where it is either a split against fighters or is refused.
 */
export function placeBeams(
  battle: BattleView,
  ratings: readonly number[],
  shots: Omit<Beams[number], 'beam'>[],
): Beams {
  const [only, second] = shots;
  if (only && !second && only.power > Math.max(...ratings) && only.power <= sum(ratings)) return shared(ratings, only);
  const atFighter = ({ target }: { target: Tag }): number =>
    Number(battle.blips.some(({ tag, kind }) => tag === target && kind === 'fighter'));
  const beams = ratings.map((rating, beam) => ({ beam, spare: rating, idle: true, splits: true }));
  return shots
    .toSorted((a, b) => atFighter(a) - atFighter(b) || b.power - a.power)
    .map((shot) => {
      const bySpare = beams.toSorted((a, b) => a.spare - b.spare);
      const chosen =
        bySpare.find(({ idle, spare }) => idle && spare >= shot.power) ?? bySpare.findLast(({ splits }) => splits);
      if (!chosen) return { beam: 0, ...shot };
      Object.assign(chosen, { spare: chosen.spare - shot.power, idle: false, splits: atFighter(shot) === 1 });
      return { beam: chosen.beam, ...shot };
    });
}
