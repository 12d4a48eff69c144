import type { Tag } from '../../rules/warpwar/battle/state.js';
import type { BattleView, Blip } from '../../rules/warpwar/battle/view.js';
import { DEFENCE, type Side } from '../../rules/warpwar/seats.js';
import type { CampaignShip } from '../../rules/warpwar/ship.js';
import { capitalised, nameOf } from '../shared/text.js';

export function sideName(side: Side): string {
  return side === DEFENCE ? 'Home defence' : capitalised(side);
}

/** `blue-2` as `Blue 2`. */
export function tagName(tag: Tag): string {
  return capitalised(tag.replaceAll('-', ' '));
}

/** Who is who in one side's account of a battle. */
export interface BattleNames {
  blip(tag: Tag): Blip;
  ownShip(tag: Tag): CampaignShip | undefined;
  /** The reader's ships go by their names, in bold, and everything else by its tag. */
  name(tag: Tag): string;
  /** As `name`, with the kind the first time that it is asked for. */
  introduce(tag: Tag): string;
}

export function ownName(ship: CampaignShip): string {
  return `**${nameOf(ship)}**`;
}

/** `a, b and c`, or `a, b and 7 more` when there are over `most`. */
export function andList(names: readonly string[], most = names.length): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function battleNamesOf(view: BattleView): BattleNames {
  const blips = new Map(view.blips.map((each) => [each.tag, each]));
  const ships = new Map(view.own.map(({ tag, ship }) => [tag, ship]));
  const met = new Set<Tag>();
  const blip = (tag: Tag): Blip => {
    const found = blips.get(tag);
    if (!found) throw new Error(`${tag} is in the battle's rounds but not in sight`);
    return found;
  };
  const name = (tag: Tag): string => {
    const ship = ships.get(tag);
    if (ship) return ownName(ship);
    return blip(tag).side === view.side ? `**${tagName(tag)}**` : tagName(tag);
  };
  const introduce = (tag: Tag): string => {
    if (met.has(tag) || ships.has(tag)) return name(tag);
    met.add(tag);
    const { kind, hostile, side } = blip(tag);
    return `${name(tag)} (${hostile || side === view.side ? '' : 'allied '}${kind})`;
  };
  return { blip, ownShip: (tag) => ships.get(tag), name, introduce };
}
