import { action, type Command } from '../../src/dispatch/action.js';
import { flag, optional, ownShip, rolled, ship } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { breakLink, linksAt, makeLink } from './links.js';

const own = ownShip('Your starship; by default your only one', { use: 'act', kind: 'starship' });

const use = action({
  name: 'tractor use',
  description: 'Put a tractor beam on a ship',
  options: {
    target: ship('The starship to hold', { use: 'record', kind: 'starship' }),
    ship: own,
    willing: optional(flag('The target cooperates')),
  },
  examples: ['/tractor use target:Raptor ship:Kestrel willing:true'],
  run: ({ target, ship, willing }, context) => makeLink(ship, target, willing, context),
});

const escapeBeam = action({
  name: 'tractor escape',
  description: 'Break out of a tractor beam',
  options: {
    ship: own,
    from: optional(ship('The ship to break from, if several hold it', { use: 'look', kind: 'starship' })),
    rolled,
  },
  examples: ['/tractor escape ship:Raptor'],
  run({ ship, from }, context) {
    const [link, ...others] = linksAt(context.game, 'held', ship, from);
    if (!link)
      throw new Refusal(
        `${ship.name} is not held${from ? ` by ${from.name}` : ' in a tractor beam'}.`,
        '/turn show lists the beams that are on.',
      );
    return breakLink([link, ...others], 'held', context);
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
    const [link, ...others] = linksAt(context.game, 'holder', ship, target);
    if (!link)
      throw new Refusal(
        `${ship.name} holds ${target ? `no beam on ${target.name}` : 'no ship'}.`,
        '/turn show lists the beams that are on.',
      );
    return breakLink([link, ...others], 'holder', context);
  },
});

export const tractor: Command = { name: 'tractor', description: 'Tractor beams', actions: [use, escapeBeam, release] };
