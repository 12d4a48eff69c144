import { action, type Command, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { choice, flag, type Input, integer, optional, ownShip, rolled, ship } from '../../src/command/options.js';
import { callWith } from '../../src/command/reply.js';
import { linksAt } from '../../src/rules/aces/links.js';
import { playersOf } from '../../src/rules/core/crew.js';
import { shipById } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { checkOneRuleSet } from '../../src/rules/starships/tractor.js';
import { activeTractor, isStationary, MODES } from '../../src/rules/xon/tractor.js';
import { speaksFor } from '../../src/table/permissions.js';
import { lines, mention, nameOf } from '../../src/wording/shared/text.js';
import { breakLink, makeLink } from '../aces/links.js';
import { momentOption, refuseUnused, requireMoment } from '../shared/options.js';
import { choose, escapeTractor, releaseTractor, useBeam } from '../xon/beams.js';

const own = ownShip('Your starship; by default your only one', { use: 'act', kind: 'starship' });

const useOptions = {
  target: ship('The starship to hold', { use: 'record', kind: 'starship' }),
  ship: own,
  mode: optional(choice('What the beam does under XON; on an xon table, tow by default', MODES)),
  range: optional(integer("Hexes to the target, for the roll to hit (XON); by default the map's, or 1", 0, 999)),
  willing: optional(flag('The target cooperates')),
  rolled,
  hexes: optional(integer('How far to repel or push; 1 by default', 1, 99)),
  stationary: optional(flag('The target of a grab is not moving, which halves the beam points')),
};

function useTractor(
  {
    target: held,
    ship: holder,
    mode: given,
    range,
    willing,
    hexes,
    stationary,
  }: Omit<Input<typeof useOptions>, 'rolled'>,
  context: Context,
): Outcome {
  const { game } = context;
  const mode = given ?? (game.ruleSet === 'xon' ? 'tow' : undefined);
  checkOneRuleSet(game, holder, held, mode ? 'xon' : 'aces');
  if (!mode) {
    refuseUnused(
      'An ACES link',
      { range, hexes, stationary },
      game.map?.game === 'aces' ? ['range'] : [],
      'give a mode to use the XON rules',
    );
    return makeLink(holder, held, willing, context, range);
  }
  const shoves = mode === 'repel' || mode === 'push';
  refuseUnused(`A ${mode}`, { hexes, stationary }, shoves ? ['hexes'] : mode === 'grab' ? ['stationary'] : []);
  const beamUse = { holder, held, mode, stationary: mode === 'grab' && isStationary(game, holder, held, stationary) };
  return useBeam({ ...beamUse, hexes: shoves ? (hexes ?? 1) : undefined }, range, willing ?? false, context);
}

const use = action({
  name: 'tractor use',
  description: 'Put a tractor beam on a ship',
  options: useOptions,
  examples: [
    '/tractor use target:Raptor ship:Kestrel willing:true',
    '/tractor use target:Raptor ship:Kestrel mode:tow range:5',
    '/tractor use target:Raptor ship:Kestrel mode:repel range:2 hexes:3',
  ],
  notes:
    'With a mode, or on an `xon` table, it follows XON and rolls a d10 to hit. Otherwise it makes an ACES link. Another player is asked before their ship counts as `willing`.',
  overrides: ['range', 'stationary'],
  run(input, context) {
    const { target, ship, willing, mode, range, hexes, stationary } = input;
    const { game, player } = context;
    if (!willing || speaksFor(player, target)) return useTractor(input, context);
    const asked = { target: target.id, ship: ship.id, mode, range, hexes, stationary: stationary?.toString() };
    const agree = callWith('tractor cooperate', { ...asked, willing: 'yes', now: game.clock.now });
    return {
      reply: {
        text: lines(
          `**${nameOf(ship)} asks ${nameOf(target)} to cooperate with its tractor**`,
          `It waits for ${playersOf(target).map(mention).join(' or ')}.`,
        ),
        buttons: [
          { label: 'Cooperate', style: 'primary', once: true, ...agree },
          context.again('Go ahead without', { willing: undefined }),
        ],
        pings: playersOf(target),
      },
    };
  },
});

const { rolled: _, ...askedOptions } = useOptions;

const cooperate = action({
  name: 'tractor cooperate',
  description: 'Cooperate with a tractor, or stop',
  options: {
    ...askedOptions,
    target: ship('Your starship', { use: 'act', kind: 'starship' }),
    ship: ship('The starship that holds it', { use: 'record', kind: 'starship' }),
    now: optional(momentOption),
  },
  run({ now, ...input }, context) {
    if (now !== undefined) {
      requireMoment(context.game, now);
      return useTractor(input, context);
    }
    if (linksAt(context.game, 'holder', input.ship, input.target).length === 0) refuseNoBeam('That link has ended.');
    return makeLink(input.ship, input.target, false, context);
  },
});

/** Acts on the one XON beam or ACES link that has `ship` at this end. Undefined if there is none. */
function endTractor(
  end: 'holder' | 'held',
  ship: Starship,
  other: Starship | undefined,
  context: Context,
): Outcome | undefined {
  const { game, again } = context;
  const [far, option] = end === 'holder' ? (['held', 'target'] as const) : (['holder', 'from'] as const);
  const beams = game.beams.filter((beam) => beam[end] === ship.id && (!other || beam[far] === other.id));
  const links = linksAt(game, end, ship, other);
  const [[beam], [link]] = [beams, links];
  const ends = [...new Set([...beams, ...links].map((each) => each[far]))];
  if (ends.length <= 1) {
    if (beam) return (end === 'holder' ? releaseTractor : escapeTractor)(activeTractor(game, beam), context);
    return link && breakLink(link, context);
  }
  throw new RefusalWith(
    new Refusal(
      `There are ${ends.length} ${beam ? 'beams' : 'links'} to choose from.`,
      `Name the other ship with the ${option} option.`,
    ),
    ends.map((id) => again(shipById(game, id, 'starship').name, { [option]: id })),
  );
}

function refuseNoBeam(reason: string): never {
  throw new Refusal(reason, '/turn show lists the beams that are on.');
}

const escapeBeam = action({
  name: 'tractor escape',
  description: 'Break out of a tractor beam',
  options: {
    ship: own,
    from: optional(ship('The ship to break from, if several hold it', { use: 'look', kind: 'starship' })),
    rolled,
  },
  examples: ['/tractor escape ship:Raptor'],
  notes:
    "Under XON, `/turn next` plays the escape out. Dice order: a d4 for a grab or a d3 for a tow, then the holder's d100 crew roll if a tow takes more than one phase to break.",
  run({ ship, from }, context) {
    const reason = `${ship.name} is not held${from ? ` by ${from.name}` : ' in a tractor beam'}.`;
    return endTractor('held', ship, from, context) ?? refuseNoBeam(reason);
  },
});

const release = action({
  name: 'tractor release',
  description: 'Let go of a ship',
  options: {
    ship: own,
    target: optional(ship('The ship to let go, if it holds several', { use: 'look', kind: 'starship' })),
    rolled,
  },
  examples: ['/tractor release ship:Kestrel'],
  run({ ship, target }, context) {
    const reason = `${ship.name} holds ${target ? `no beam on ${target.name}` : 'no ship'}.`;
    return endTractor('holder', ship, target, context) ?? refuseNoBeam(reason);
  },
});

export const tractor: Command = {
  name: 'tractor',
  description: 'Tractor beams',
  actions: [use, escapeBeam, release],
  buttons: [choose, cooperate],
};
