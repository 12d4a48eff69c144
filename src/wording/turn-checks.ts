import type { BreakdownDue, Check, EnginesDue, ReadingMatters } from '../rules/aces/checks.js';
import type { EndOfTurnEvent, NewSpeed } from '../rules/aces/end-of-turn.js';
import { atTranswarp } from '../rules/aces/engines.js';
import { breakdownRating } from '../rules/ships/stat-types.js';
import { effectLines, internalsText } from './aces.js';
import { facesOf, percent } from './dice.js';
import { releaseDetail, releaseOutcome } from './links.js';
import { changesOf } from './ships.js';
import { counted, figureOf, lines, nameOf, sentences } from './text.js';

const WHY: Record<BreakdownDue['why'], string> = {
  emergency: 'above emergency speed',
  link: 'in a tractor link',
  group: 'linked as a group',
  scar: 'scarred, at transwarp',
};

function overspeedOf({ ship, drive }: EnginesDue): string {
  if (ship.strained) return `${nameOf(ship)}, at an unsafe speed for part of the turn`;
  const why = ship.stats.speed > drive.safe ? `above its safe speed of ${drive.safe}` : 'cloaked at transwarp';
  return `${nameOf(ship)}, at ${ship.stats.speed} and ${why}`;
}

function subjectOf({ ships, why }: BreakdownDue): string {
  return `${ships.map(nameOf).join(', ')} (${WHY[why]})`;
}

export function readingLine({ ship, drive, other, otherwise }: ReadingMatters): string {
  const verdict = { safe: 'safe', unsafe: 'unsafe, with no breakdown roll', emergency: 'above emergency speed' }[
    otherwise
  ];
  return `${nameOf(ship)} has a safe speed of ${drive.safe}. On the other reading of aces.safe-speed it would be ${other.safe}, and ${ship.stats.speed} would count as ${verdict}.`;
}

export function checkLine(due: Check): string {
  if (due.type === 'reading-matters') return readingLine(due);
  if (due.type === 'breakdown-due') {
    return `${subjectOf(due)} will roll for a breakdown, against ${breakdownRating.format(due.rating)}: ${percent(due.chance)}.`;
  }
  const { engines, each, any } = due.risk;
  return `${overspeedOf(due)}, will roll for ${counted(engines.length, 'engine')}: ${percent(each)} each, ${percent(any)} that any fails.`;
}

function newSpeedLine({ ship, cutTo, to }: NewSpeed): string {
  const why = [
    cutTo !== undefined && `cut to its emergency speed of ${cutTo}`,
    to !== cutTo && (atTranswarp(ship) ? 'scaled for lost warp boxes' : 'its top standard speed now'),
  ];
  return `${nameOf(ship)} slows from ${figureOf(ship.stats.speed)} to ${figureOf(to)}: ${why.filter(Boolean).join(', then ')}.`;
}

export function endOfTurnLine(event: EndOfTurnEvent): string {
  switch (event.type) {
    case 'reading-matters':
      return `-# ${readingLine(event)}`;
    case 'released':
      return lines(`${releaseOutcome(event)}.`, releaseDetail(event));
    case 'new-speed':
      return newSpeedLine(event);
    case 'doubling-paid':
      return `${nameOf(event.after)} pays for doubling its engines (house rule): ${changesOf(event.before, event.after).join(', ')}.`;
    case 'engines-rolled': {
      const { due, rolls, before } = event;
      const { faces, failures, after } = rolls;
      const outcome = after.stats.destroyed
        ? '**it breaks up and explodes**'
        : failures.length === 0
          ? 'they hold'
          : `**${counted(failures.length, 'engine fails', 'engines fail')}**`;
      return lines(
        `${overspeedOf(due)}, rolls ${facesOf(faces, (face) => face >= due.risk.failsOn)} for its engines: ${outcome}. The risk was ${percent(due.risk.any)}.`,
        ...failures.map(
          ({ engine, internal }) =>
            `- A ${engine.place} warp box, ${internalsText(internal ? [internal] : [])}, and an excess hit.`,
        ),
        failures.length > 0 && !after.stats.destroyed && `- Now: ${changesOf(before, after).join(', ')}.`,
      );
    }
    case 'breakdown-rolled': {
      const { due, face, casualties } = event;
      return lines(
        `${subjectOf(due)} rolled ${face} against ${breakdownRating.format(due.rating)}: ${casualties.length > 0 ? '**breakdown**' : 'no breakdown'}. The risk was ${percent(due.chance)}.`,
        ...casualties.flatMap(({ before, after, effects }) => [
          due.ships.length > 1 && `${nameOf(after)}:`,
          ...effectLines(before, after, effects),
          after.stats.destroyed && `- **${nameOf(after)} is destroyed.**`,
        ]),
      );
    }
  }
}

const ROLLS_READ_AT_A_GLANCE = 3;

/** A line to head a report with many rolls, which may be too long to show whole. */
export function rollsSummary(events: readonly EndOfTurnEvent[]): string | undefined {
  const engines = events.flatMap((event) => (event.type === 'engines-rolled' ? event.rolls : []));
  const breakdowns = events.flatMap((event) => (event.type === 'breakdown-rolled' ? event : []));
  if (engines.length + breakdowns.length <= ROLLS_READ_AT_A_GLANCE) return undefined;
  const casualties = breakdowns.flatMap((event) => event.casualties);
  const destroyed = [...engines, ...casualties].filter(({ after }) => after.stats.destroyed);
  return sentences(
    `${counted(engines.length + breakdowns.length, 'check')}:`,
    `${counted(engines.filter(({ failures }) => failures.length > 0).length, 'ship')} with engine damage,`,
    `${counted(casualties.length, 'breakdown')}, ${destroyed.length} destroyed.`,
  );
}
