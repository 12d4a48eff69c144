import type { Reply } from '../../src/dispatch/reply.js';
import { CLASSES } from '../../src/rules/ships/classes.js';
import { NAME_LENGTH } from '../../src/rules/ships/names.js';
import { SHIP_LIMIT } from '../../src/rules/ships/roster.js';
import { ACES_STATS, STATS, SYSTEM_STATS, XON_STATS } from '../../src/rules/ships/stats.js';
import { GUIDES, type RuleSetGuide } from '../../src/wording/rule-sets.js';
import { lines } from '../../src/wording/text.js';

function bullets(items: readonly string[]): string {
  return lines(...items.map((item) => `- ${item}`));
}

function guideTopic({ title, credit, summary, rulings }: RuleSetGuide): Reply {
  return {
    text: lines(`**${title}**`, summary, `-# ${credit.replaceAll('_', '\\_')}`),
    fields: [{ name: 'Our rulings', value: bullets(rulings) }],
  };
}

function statLines(stats: Record<string, { meaning: string }>): string {
  const own = Object.entries(stats).filter(([name]) => !(name in SYSTEM_STATS));
  return lines(...own.map(([name, { meaning }]) => `\`${name}\` ${meaning}`));
}

/** Help that is not about one command. */
export const TOPICS: Readonly<Record<string, Reply>> = {
  ...Object.fromEntries(Object.entries(GUIDES).map(([name, guide]) => [name, guideTopic(guide)])),
  rulings: {
    text: '**Rulings**\nWhere a source is unclear or silent, this is how Astrogator reads it. `/table rule` lists the house rules, which a GM can change.',
    fields: Object.values(GUIDES).map(({ title, rulings }) => ({ name: title, value: bullets(rulings) })),
  },
  classes: {
    text: lines(
      '**Classes**',
      ...CLASSES.map(({ name, summary }) => `\`${name}\` ${summary}`),
      'These are generic ships. Give `stats` for whatever differs on your own.',
    ),
  },
  stats: {
    text: lines(
      '**Ship stats**',
      'Write `key=value`, apart by spaces or commas. A damaged count is `left/full`, as in `warp=12/15+12/15`. `/ship set` also takes `key+=n` and `key-=n`. Flags are `yes` or `no`, and any ship takes `destroyed`.',
    ),
    fields: [
      { name: 'Starship, ACES', value: statLines(ACES_STATS) },
      {
        name: 'Starship, damage chart boxes',
        value: Object.keys(SYSTEM_STATS)
          .map((name) => `\`${name}\``)
          .join(' '),
      },
      { name: 'Starship, XON', value: statLines(XON_STATS) },
      { name: 'Fighter', value: statLines(STATS.fighter) },
      { name: 'Sub', value: statLines(STATS.sub) },
    ],
  },
  permissions: {
    text: lines(
      '**Who may do what**',
      bullets([
        'GMs may do anything. They are members with Manage Channels, those named by `/table gm`, and the user of a DM. If none is named, whoever adds the first ship becomes one.',
        'Anyone may look, add a ship, and record damage on any ship.',
        "A ship's owner acts with it and edits it. Anyone may act with an unclaimed ship, or claim it.",
        'Either side may fight on in a boarding, and a captured ship answers to its captor.',
        'Only GMs enter real dice or advance the turn, unless the settings `entered-dice` and `advance` say `anyone`.',
      ]),
      `A table holds ${SHIP_LIMIT} ships, with names of up to ${NAME_LENGTH} characters.`,
    ),
  },
  privacy: {
    text: lines(
      '**Privacy**',
      "For each channel where it is used, Astrogator stores the ships and settings, the Discord ids of the server, the owners and the GMs, and a journal of each action with its time, its dice and its user's id.",
      'It cannot read your messages. A GM can delete all of it with `/table delete`.',
    ),
  },
};
