import { buildOutcome, type Context, type Outcome } from '../../src/command/action.js';
import type { Button } from '../../src/command/reply.js';
import { checkNewLink, linksDue, releaseLink, withLink } from '../../src/rules/aces/links.js';
import type { Link } from '../../src/rules/aces/state.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { openLinkLine, releaseDetail, releaseOutcome } from '../../src/wording/aces/links.js';
import { lines, nameOf } from '../../src/wording/shared/text.js';

// Tractor links under ACES.

export function releaseButton({ holder, held }: Link): Button {
  return { label: 'Release', action: 'tractor release', options: { ship: holder, target: held }, once: true };
}

/** Makes a link, or changes whether the ship already held cooperates. */
export function makeLink(
  holder: Starship,
  held: Starship,
  willing: boolean | undefined,
  { game: before, newId, anyway }: Context,
): Outcome {
  const present = before.links.find((link) => link.holder === holder.id && link.held === held.id);
  if (present && (willing ?? present.willing) === present.willing) {
    throw new Refusal(
      `${holder.name} already holds ${held.name}.`,
      `Give willing:${!present.willing} to change whether it cooperates, or use /tractor release.`,
    );
  }
  const link = { id: present?.id ?? newId(), holder: holder.id, held: held.id, willing: willing ?? false };
  const game = withLink(before, link);
  if (!present && !anyway) checkNewLink(before, holder, held);
  const outcome = present
    ? `${nameOf(held)} ${link.willing ? 'cooperates' : 'no longer cooperates'} with ${nameOf(holder)}`
    : `${nameOf(holder)} links to ${nameOf(held)}`;
  const open = linksDue(game).find(({ tie }) => tie.link === link);
  const details = [open && openLinkLine(open), '-# Range, energy and any auction are for the players to settle.'];
  return buildOutcome(game, outcome, details, [releaseButton(link)]);
}

export function breakLink(link: Link, { game, dice }: Context): Outcome {
  const { game: after, release } = releaseLink(game, link, dice);
  const broken = release.rolls.filter(({ effects }) => effects).map(({ ship }) => `${nameOf(ship)} broke down.`);
  return {
    reply: { text: lines(`**${releaseOutcome(release)}**`, releaseDetail(release)) },
    change: { game: after, line: lines(`${releaseOutcome(release)}.`, ...broken) },
  };
}
