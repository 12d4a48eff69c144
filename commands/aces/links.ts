import { buildOutcome, type Context, type Outcome } from '../../src/command/action.js';
import type { Button } from '../../src/command/reply.js';
import { linkShips, linksDue, releaseLink } from '../../src/rules/aces/links.js';
import { acesSetting } from '../../src/rules/aces/settings.js';
import type { Link } from '../../src/rules/aces/state.js';
import { sightingOf } from '../../src/rules/map/positions.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { linkOutcome } from '../../src/wording/aces/moves.js';
import { openLinkLine, releaseDetail, releaseOutcome } from '../../src/wording/aces/turn.js';
import { HOUSE_RULE, lines, nameOf } from '../../src/wording/shared/text.js';

export function linkButtons({ holder, held, willing }: Link): Button[] {
  const pair = { options: { ship: holder, target: held }, once: true };
  const withdraw: Button = { label: 'Stop cooperating', action: 'tractor cooperate', ...pair };
  return [{ label: 'Release', action: 'tractor release', ...pair }, ...(willing ? [withdraw] : [])];
}

export function makeLink(
  holder: Starship,
  held: Starship,
  willing: boolean | undefined,
  { game: before, newId, anyway }: Context,
  range?: number,
): Outcome {
  const { game, link, existed } = linkShips(before, { holder, held, willing, range, anyway }, newId);
  const outcome = linkOutcome({ holder, held, link, existed });
  const open = linksDue(game).find(({ pair }) => pair.link === link);
  const onMap = game.map?.game === 'aces';
  const details = [
    open && openLinkLine(open),
    !existed &&
      onMap &&
      `It tows a ship at speed 0, and breaks beyond range ${acesSetting(game.settings, 'aces.tractor-range')}.${HOUSE_RULE}`,
    onMap &&
      range !== undefined &&
      `-# The typed range is used. The map has ${sightingOf(game, holder, held)?.range ?? 'none'}, which counts once they move.`,
    !existed && `-# ${onMap ? 'Energy' : 'Range, energy'} and any auction are for the players to settle.`,
  ];
  return buildOutcome(game, outcome, details, linkButtons(link));
}

export function breakLink(link: Link, { game, dice }: Context): Outcome {
  const { game: after, release } = releaseLink(game, link, dice);
  const broken = release.rolls.filter(({ effects }) => effects).map(({ ship }) => `${nameOf(ship)} broke down.`);
  return {
    reply: { text: lines(`**${releaseOutcome(release)}**`, releaseDetail(release)) },
    change: { game: after, line: lines(`${releaseOutcome(release)}.`, ...broken) },
  };
}
