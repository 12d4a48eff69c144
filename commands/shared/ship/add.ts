import { action } from '../../../src/command/action.js';
import { integer, optional, text, user } from '../../../src/command/options.js';
import type { Button } from '../../../src/command/reply.js';
import { addShipsAs } from '../../../src/command/ships.js';
import { parseSide } from '../../../src/rules/core/names.js';
import { type Added, SHIP_LIMIT } from '../../../src/rules/core/roster.js';
import { sum } from '../../../src/rules/dice/dice.js';
import { addedLine, addedNames, identityOf, vitalsOf, wordingsFor } from '../../../src/wording/shared/ships.js';
import { dotted, HOUSE_RULE, lines } from '../../../src/wording/shared/text.js';
import { editButtons, showButton } from '../buttons.js';
import { classFinder } from '../fleet/lookup.js';
import { sideOption } from '../options.js';
import { classOption, statsOption } from './options.js';

function ratingsNote(added: readonly Added[]): string | undefined {
  const [{ rolls } = { rolls: [] }] = added;
  if (rolls.length === 0) return undefined;
  if (added.length > 1)
    return `-# Rolled for each ship: ${dotted(...rolls.map(({ stat, base }) => `${stat} ${base}+3d10`))}`;
  return `-# Rolled: ${dotted(...rolls.map(({ stat, base, faces }) => `${stat} ${base + sum(faces)} (${[base, ...faces].join('+')})`))}`;
}

export const add = action({
  name: 'ship add',
  description: 'Add a ship to this table',
  options: {
    name: text('What it is called'),
    class: classOption,
    stats: optional(statsOption('Stats that differ from the class, such as security=50 warp=12+12')),
    side: sideOption('The side that it fights for'),
    owner: optional(user('Who plays it; by default you, or nobody if you run the table and do not play')),
    count: optional(integer('Add this many, numbered after the name', 1, SHIP_LIMIT)),
  },
  examples: [
    '/ship add name:Merlin',
    '/ship add name:Harrier class:destroyer stats:security=50',
    '/ship add name:Gnat class:fighter side:intruder count:3',
  ],
  notes:
    'Without a class you get a cruiser, or the usual ship for the stats given or for the game at this table. See `/help classes` and `/help stats`.',
  async run({ stats: pairs, side, class: typedClass, ...order }, context) {
    const shipClass = typedClass === undefined ? undefined : await classFinder(context.serverReader)(typedClass);
    const { game, gms, added, notices } = addShipsAs(
      context,
      { ...order, class: shipClass, pairs, side: side && parseSide(context.game, side) },
      context.dice,
      context.newId,
      [...(await context.serverReader.charts()), ...(shipClass?.charts ?? [])],
    );
    const first = added[0]?.ship;
    const only = added.length === 1 ? first : undefined;
    const buttons: Button[] = only
      ? [showButton(only), ...editButtons(only)]
      : [{ label: 'List ships', action: 'ship list', options: {} }];
    const given = [...Object.keys(shipClass?.stats ?? {}), ...(pairs ?? []).map(({ key }) => key.toLowerCase())];
    return {
      reply: {
        text: lines(
          `**Added ${addedNames(added)}**`,
          first &&
            `${identityOf(first)}${wordingsFor(context.games, game, first)[0]?.usesHouseRule?.(given) ? HOUSE_RULE : ''}`,
          only && vitalsOf(context.games, game, only),
          ratingsNote(added),
          ...notices,
        ),
        buttons,
      },
      change: { game, gms, line: lines(addedLine(added), ...notices) },
    };
  },
});
