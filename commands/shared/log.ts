import { action, command } from '../../src/command/action.js';
import { integer, optional, ship } from '../../src/command/options.js';
import type { Button, Reply } from '../../src/command/reply.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { namesOf } from '../../src/table/people.js';
import type { TableReader } from '../../src/table/reader.js';
import { entryText } from '../../src/wording/shared/log.js';
import { stripMarkdown } from '../../src/wording/shared/strip-markdown.js';
import { dotted, lines, nameOf, withNames } from '../../src/wording/shared/text.js';

const PAGE = { entries: 10, length: 1850, lineLength: 240 };
/** One request reads no further back than this, so that a long game cannot make it slow. */
const ENTRIES_READ = 2000;

const UNREADABLE = '*An entry here cannot be read.*';
const TRIMMED = '-# Older entries are no longer kept.';

const shipOption = optional(ship('Show only what involved this ship', { use: 'look' }));
const fromOption = optional(integer('The latest entry to show', 1, Number.MAX_SAFE_INTEGER));

/** Entries from `from` backwards, until `take` says stop. Gives the revision to go on from, if there is more. */
async function readBack(
  tableReader: TableReader,
  about: Ship | undefined,
  from: number | undefined,
  lineLength: number,
  take: (text: string) => boolean,
): Promise<number | undefined> {
  let read = 0;
  for await (const entry of tableReader.latest(from)) {
    if (++read > ENTRIES_READ) return entry.revision;
    if ('unreadable' in entry) {
      if (!take(UNREADABLE)) return entry.revision;
    } else if ((!about || entry.ships.includes(about.id)) && !take(entryText(entry, lineLength))) return entry.revision;
  }
  return undefined;
}

async function logPage(tableReader: TableReader, about: Ship | undefined, from: number | undefined): Promise<Reply> {
  const shown: string[] = [];
  const older = await readBack(tableReader, about, from, PAGE.lineLength, (text) => {
    const fits = shown.length < PAGE.entries && lines(...shown, text).length <= PAGE.length;
    return fits && shown.push(text) > 0;
  });
  const button = (label: string, action: string, at: number | undefined): Button => ({
    label,
    action,
    options: { ship: about?.id, from: at?.toString() },
    thisGame: true,
  });
  return {
    text: lines(
      dotted(`**Log${about ? ` of ${nameOf(about)}` : ''}**`, shown.length > 1 && 'latest first'),
      ...shown,
      shown.length === 0 &&
        (older || tableReader.trimmed ? 'Nothing in this stretch of the log.' : 'Nothing has happened here yet.'),
      older === undefined && tableReader.trimmed && TRIMMED,
    ),
    buttons: [
      ...(from === undefined ? [] : [button('Latest', 'log page', undefined)]),
      ...(older === undefined ? [] : [button('Older', 'log page', older)]),
      ...(shown.length === 0 ? [] : [button('As a file', 'log file', from)]),
    ],
  };
}

export const log = command(
  action({
    name: 'log',
    description: 'Show what has happened at this table, with the dice',
    options: { ship: shipOption },
    examples: ['/log', '/log ship:Kestrel'],
    run: async ({ ship }, { tableReader }) => ({ reply: await logPage(tableReader, ship, undefined) }),
  }),
  [
    action({
      name: 'log page',
      description: 'Turn a page of the log',
      options: { ship: shipOption, from: fromOption },
      audience: 'update',
      run: async ({ ship, from }, { tableReader }) => ({ reply: await logPage(tableReader, ship, from) }),
    }),
    action({
      name: 'log file',
      description: 'Send the log with nothing cut short',
      options: { ship: shipOption, from: fromOption },
      audience: 'private',
      async run({ ship, from }, { tableReader }) {
        const texts: string[] = [];
        let length = 0;
        const older = await readBack(tableReader, ship, from, Infinity, (text) => {
          length += text.length;
          return length < 2 ** 21 && texts.push(text) > 0;
        });
        return {
          reply: {
            text: lines(
              '**The log, oldest first**',
              older !== undefined && 'It goes back further than one file holds.',
              older === undefined && tableReader.trimmed && TRIMMED,
            ),
            files: [
              {
                name: 'log.txt',
                data: Buffer.from(
                  `${stripMarkdown(withNames(texts.reverse().join('\n\n'), namesOf(tableReader.people)))}\n`,
                ),
              },
            ],
            buttons:
              older === undefined
                ? []
                : [
                    {
                      label: 'Older',
                      action: 'log file',
                      options: { ship: ship?.id, from: `${older}` },
                      thisGame: true,
                    },
                  ],
          },
        };
      },
    }),
  ],
);
