import { action, buildOutcome, type Context, type Outcome } from '../../src/command/action.js';
import { choice, text } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { type Game, shipById } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { startEscape, stopEscape } from '../../src/rules/xon/escape.js';
import { rangeToUse } from '../../src/rules/xon/on-map.js';
import {
  type ActiveTractor,
  activeTractor,
  type BeamUse,
  beamBetween,
  maySwitchToGrab,
  sparePower,
  withBeam,
  withoutBeam,
} from '../../src/rules/xon/tractor.js';
import { useTractor } from '../../src/rules/xon/tractor-use.js';
import { requireAct } from '../../src/table/permissions.js';
import { nameOf } from '../../src/wording/shared/text.js';
import { carriedLine, typedRangeNote } from '../../src/wording/xon/move.js';
import { escapeDetail, escapeOutcome, openBeamLine, shotDetail, shotOutcome } from '../../src/wording/xon/tractors.js';
import { withMapPicture } from './move.js';
import { nextPhaseButtons } from './options.js';

const CHOICES = ['escape', 'grab', 'stop', 'release'] as const;

export function beamButtons(game: Game, tractor: ActiveTractor): Button[] {
  const { id, escape: attempt } = tractor.beam;
  const button = (label: string, step: (typeof CHOICES)[number]): Button => ({
    label,
    action: 'tractor choose',
    options: { beam: id, step },
  });

  return [
    ...(maySwitchToGrab(game, tractor) ? [button('Switch to a grab', 'grab')] : []),
    attempt ? button('Stop pulling', 'stop') : button('Escape', 'escape'),
    button('Release', 'release'),
  ];
}

export function useBeam(asked: BeamUse, typed: number | undefined, willing: boolean, context: Context): Outcome {
  const { dice, newId, anyway, again } = context;
  const range = rangeToUse(context.game, asked.holder, asked.held, typed);
  const { before, fired, game, shot } = useTractor(
    context.game,
    asked,
    { range: range ?? 1, willing, anyway },
    newId(),
    dice,
  );
  const { holder, held } = shot.beamUse;
  const present = beamBetween(before, holder, held);
  const beam = beamBetween(game, holder, held);
  const unrolled = `${nameOf(held)} is ${present ? 'already held' : 'willing'}, so there is no roll to hit.`;
  const after = shipById(game, holder.id, 'starship');
  const mayRetry = !shot.hit && (!game.map || sparePower(game, after, held) >= shot.cost.power);
  const outcome = buildOutcome(
    game,
    shotOutcome(shot),
    [
      shotDetail(shot, after, sparePower(before, holder, held), unrolled),
      present && !beam && `That ends the ${present.mode}.`,
      present?.escape && beam && `${nameOf(held)} must begin its escape again.`,
      carriedLine(fired, game),
      typedRangeNote(before, holder, held, typed),
      shot.roll && range === undefined && '-# No range was given, so it is taken as 1.',
    ],
    beam ? beamButtons(game, activeTractor(game, beam)) : mayRetry ? [again('Try again', { rolled: undefined })] : [],
  );
  return game === fired ? outcome : withMapPicture(outcome, game);
}

export function escapeTractor(tractor: ActiveTractor, { game: before, dice, anyway }: Context): Outcome {
  const { game, attempt } = startEscape(before, tractor, anyway, dice);
  return buildOutcome(
    game,
    escapeOutcome(attempt),
    [escapeDetail(attempt)],
    [...nextPhaseButtons(game), ...beamButtons(game, attempt.tractor)],
  );
}

export function releaseTractor({ beam, holder, held, cost }: ActiveTractor, { game }: Context): Outcome {
  return buildOutcome(withoutBeam(game, beam), `${nameOf(holder)} releases ${nameOf(held)}`, [
    `That frees ${cost.power} power.`,
  ]);
}

export const choose = action({
  name: 'tractor choose',
  description: 'Take the next step with a tractor beam',
  options: { beam: text('The beam'), step: choice('The step', CHOICES) },
  run({ beam: id, step }, context) {
    const { game, player } = context;
    const beam = game.beams.find((each) => each.id === id);
    if (!beam) throw new Refusal('That tractor beam is off.', '/turn show lists the beams that are on.');
    const tractor = activeTractor(game, beam);
    const { holder, held } = tractor;
    requireAct(game, player, step === 'grab' || step === 'release' ? holder : held);
    if (step === 'release') return releaseTractor(tractor, context);
    if (step === 'escape') return escapeTractor(tractor, context);
    if (step === 'grab') return useBeam({ holder, held, mode: 'grab', stationary: false }, undefined, false, context);
    const resting = stopEscape(tractor);
    const after = withBeam(game, resting.beam);
    const detail = openBeamLine({ tractor: resting });
    return buildOutcome(after, `${nameOf(held)} stops pulling away`, [detail], beamButtons(game, resting));
  },
});
