import { action, buildOutcome, type Context, type Outcome } from '../../src/command/action.js';
import { choice, integer, optional, ship, warpFactor } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import {
  chaseDue,
  chooseToStay,
  crossSheet,
  endChase,
  joinChase,
  leaveChase,
  revealChase,
  setWarpFactor,
  standingsOf,
  targeting,
} from '../../src/rules/xon/chase.js';
import { layOutChase } from '../../src/rules/xon/map-chase.js';
import { movementToUse } from '../../src/rules/xon/movement.js';
import { rangeToUse } from '../../src/rules/xon/on-map.js';
import { xonSetting } from '../../src/rules/xon/settings.js';
import type { WarpFactor } from '../../src/rules/xon/state.js';
import { requireAllowed, requireGm } from '../../src/table/permissions.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { lines, nameOf, sentences } from '../../src/wording/shared/text.js';
import {
  chaseEventLine,
  closingLine,
  standingsLine,
  standingsText,
  targetingText,
  verdictLine,
} from '../../src/wording/xon/chase.js';
import { warpFactorText } from '../../src/wording/xon/flight.js';
import { typedFiguresNote, typedRangeNote } from '../../src/wording/xon/move.js';
import { refuseUnused } from '../shared/options.js';
import { anyOwnShip, movement, shipFor } from './options.js';

const USES = {
  status: [],
  set: ['warp', 'scale'],
  pursue: ['ship'],
  flee: ['ship'],
  reveal: [],
  target: ['ship', 'target', 'range'],
  stay: ['ship'],
  sheet: [],
  leave: ['ship', 'movement'],
  end: [],
} as const;
type Step = keyof typeof USES;

function button(label: string, step: Step): Button {
  return { label, action: 'xon chase', options: { action: step }, thisGame: true };
}

export function chaseButtons(game: Game): Button[] {
  const standings = standingsOf(game);
  if (!standings) return [];
  if (standings.verdict) return [{ ...button('End the chase', 'end'), once: true }];
  if (standings.chase.stage === 'mustering')
    return [
      button('Join as attacker', 'pursue'),
      button('Join as defender', 'flee'),
      ...(standings.factorSet ? [button('Reveal the warp factor', 'reveal')] : []),
    ];
  return [
    ...(standings.chase.field ? [] : [{ ...button('Sheet crossed', 'sheet'), once: true }]),
    { ...button('Leave the chase', 'leave'), once: true },
  ];
}

function ledBy(line: string, { reply, change, ...outcome }: Outcome): Outcome {
  return {
    ...outcome,
    reply: { ...reply, text: lines(line, reply.text) },
    change: change && { ...change, line: lines(change.line, line) },
  };
}

/** For another command's outcome: if it decides the chase, its reply leads with that. */
export function withVerdictFirst(before: Game, outcome: Outcome): Outcome {
  const verdict = !before.chase?.verdict && outcome.change?.game?.chase?.verdict;
  return verdict ? ledBy(verdictLine(verdict), outcome) : outcome;
}

function report(game: Game): string {
  const standings = standingsOf(game);
  if (standings) return standingsText(standings, xonSetting(game.settings, 'xon.chase-sheets'));
  return lines('**No chase is set**', 'A GM sets its secret warp factor with `/xon chase warp:6`.');
}

/** Worded from the public standings alone, so it cannot give the warp factor away early. */
function chaseChanged(game: Game, outcome: string, note?: string | false): Outcome {
  if (standingsOf(game)?.verdict)
    return {
      reply: { text: lines(report(game), `${outcome}.`, note), buttons: chaseButtons(game) },
      change: { game, line: sentences(`${outcome}.`, ...chaseDue(game).map(standingsLine)) },
    };
  return buildOutcome(game, outcome, [report(game), note], chaseButtons(game));
}

function setSecret(
  factor: number | undefined,
  scale: WarpFactor['scale'] | undefined,
  { game: before, player }: Context,
): Outcome {
  requireGm(player, 'set the warp factor of a chase');
  if (factor === undefined)
    throw new Refusal('No warp factor was given.', 'Give one such as warp:6. Only you will see it.');
  const { game, pace } = setWarpFactor(before, factor, scale);
  return {
    reply: {
      text: lines(
        `**The chase will be at ${warpFactorText(pace)}**`,
        'Only you can see this. Let the players choose their ships, and then reveal it.',
      ),
      buttons: [{ ...button('Call for ships', 'status'), style: 'primary' }],
    },
    change: { game, line: 'Set the secret warp factor of a chase.' },
    audience: 'private',
  };
}

function shipStep(
  step: 'pursue' | 'flee' | 'stay' | 'leave',
  ship: Starship,
  points: number | undefined,
  { game, anyway }: Context,
): Outcome {
  if (step === 'stay')
    return chaseChanged(chooseToStay(game, ship), `${nameOf(ship)} will stay if every defender could pull ahead`);
  if (step === 'leave') {
    const after = leaveChase(game, ship, movementToUse(game, ship, points));
    return chaseChanged(after, `${nameOf(ship)} leaves the chase`, typedFiguresNote(game, { movement: points }));
  }
  const role = step === 'pursue' ? 'attacker' : 'defender';
  return chaseChanged(joinChase(game, ship, role, anyway), `${nameOf(ship)} joins the ${role}s`);
}

export const chase = action({
  name: 'xon chase',
  description: 'Play a chase at a warp factor that the GM sets in secret',
  options: {
    action: optional(choice('By default, whatever the other options call for', Object.keys(USES) as Step[])),
    warp: optional(warpFactor('The secret warp factor, which only you will see (GM)', 1, 99)),
    scale: optional(choice('Its scale; tos unless every ship is of era tng', ['tos', 'tng'])),
    ship: anyOwnShip,
    target: optional(ship('A ship to fire at, for the modifier to hit', { use: 'record', kind: 'starship' })),
    range: optional(integer("Hexes to the target; by default the map's", 0, 999)),
    movement,
  },
  secretOptions: true,
  examples: ['/xon chase', '/xon chase action:pursue ship:Kestrel', '/xon chase ship:Kestrel target:Raptor range:3'],
  notes:
    'A GM starts with `/xon chase warp:6`. Ships `pursue` or `flee`, and the GM can then `reveal`. `/turn next` settles who keeps up, `sheet` counts a map sheet crossed, and `stay` picks the defender that remains if all could pull ahead.',
  run({ action: given, ...options }, context) {
    const { game, player, anyway } = context;
    const { warp, scale, ship, target, range, movement } = options;
    const step = given ?? (warp ? 'set' : target ? 'target' : 'status');
    refuseUnused(`action:${step}`, options, USES[step]);
    switch (step) {
      case 'status':
        return { reply: { text: report(game), buttons: chaseButtons(game) } };
      case 'set':
        return setSecret(warp, scale, context);
      case 'reveal': {
        requireGm(player, 'reveal the warp factor');
        const { game: after, events } = layOutChase(revealChase(game, anyway));
        return {
          reply: {
            text: lines(report(after), ...events.map(chaseEventLine)),
            buttons: chaseButtons(after),
            ...(after.chase?.field && { picture: mapPicture(after) }),
          },
          change: { game: after, line: chaseDue(after).map(standingsLine).join(' ') },
        };
      }
      case 'sheet':
        requireAllowed(game, player, 'advance', 'count a map sheet');
        return chaseChanged(
          crossSheet(game),
          'The defenders cross a map sheet',
          game.chase?.field && '-# That is on top of the sheets that the map counts.',
        );
      case 'end': {
        requireGm(player, 'end the chase');
        const [closing] = chaseDue(game).map(closingLine);
        const after = endChase(game);
        if (!closing) return buildOutcome(after, 'The chase is called off');
        return ledBy(closing, buildOutcome(after, 'The chase is over', ['Its ships are back at sublight.']));
      }
      case 'target': {
        if (!target) throw new Refusal('No target was given.', 'Name it with the target option.');
        const firer = shipFor(ship, context, target);
        const result = targeting(game, firer, target, rangeToUse(game, firer, target, range));
        return {
          reply: { text: lines(targetingText(firer, target, result), typedRangeNote(game, firer, target, range)) },
        };
      }
      default:
        return shipStep(step, shipFor(ship, context), movement, context);
    }
  },
});
