import type { Action } from '../command/action.js';
import type { Origin, Typed } from '../command/request.js';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import {
  gatherNamed,
  slotsOf,
  splitAtStats,
  splitCommand,
  splitWords,
  takesSpaces,
  unclosedQuote,
} from '../dispatch/parse.js';
import { pathsBeside } from './files.js';
import { CONSOLE_COMMANDS } from './session.js';

/** As readline wants them: the candidates, and the end of the line that they replace. */
export type Completions = [candidates: string[], typed: string];

function startingWith(typed: string, candidates: readonly string[]): Completions {
  return [candidates.filter((candidate) => candidate.toLowerCase().startsWith(typed.toLowerCase())), typed];
}

/** Where the end of a line stands among its action's options. */
interface Cursor {
  /** The word being typed, less any option name. */
  typed: string;
  /** The option that it belongs to, and the earlier words of that option's value. */
  focused: string | undefined;
  head: string;
  /** It is placed by position, so a value with spaces needs quotes. */
  positional: boolean;
  options: Typed;
  /** The options that it could be the name of. */
  names: string[];
}

function cursorIn(action: Action, rest: string): Cursor {
  const words = splitWords(rest, Object.keys(action.options));
  const last = unclosedQuote(rest, words) ?? (/\s$/.test(rest) ? undefined : words.at(-1));
  const before = last ? words.slice(0, words.indexOf(last)) : words;
  const runsOn = (name: string): boolean => takesSpaces(action.options[name]);
  const { named, loose } = gatherNamed(before, runsOn);
  const slots = slotsOf(action, last?.name ? [...named, last] : named);
  const placed = splitAtStats(slots, loose) ?? loose.map(({ text }) => text);
  const options: Typed = Object.fromEntries([
    ...placed.slice(0, slots.length).map((text, index) => [slots[index], text]),
    ...named.map(({ name, text }) => [name, text]),
  ]);
  const typed = last ? rest.slice(last.textStart) : '';
  const names = Object.keys(action.options).filter((name) => !Object.hasOwn(options, name));
  const cursor = { typed, head: '', positional: false, options, names };
  if (last?.name) return { ...cursor, focused: last.name, names: [] };

  const open = named.at(-1);
  if (open?.name && !open.quoted && (open.text === '' || runsOn(open.name)))
    return { ...cursor, focused: open.name, head: open.text && `${open.text} ` };
  if (slots.at(-1) === 'stats' && placed.length >= slots.length) return { ...cursor, focused: 'stats' };
  return { ...cursor, focused: slots[placed.length], positional: true };
}

/** Completes a command, an option's name, or its value from the same suggestions that Discord gets. */
export async function complete(dispatcher: Dispatcher, origin: Origin, line: string): Promise<Completions> {
  const { catalog } = dispatcher;
  const { name, rest } = splitCommand(catalog, line);
  const action = catalog.slashActions.find((each) => each.name === name);
  if (!action || rest === '') {
    const names = [...catalog.slashActions.map((each) => each.name), ...CONSOLE_COMMANDS];
    return startingWith(
      line.replace(/^\s*\/?/, ''),
      names.map((each) => `${each} `),
    );
  }
  const { typed, focused = '', head, positional, options, names } = cursorIn(action, rest);
  const sofar = head + typed.replace(/^"/, '');
  const option = action.options[focused];
  const suggested = await dispatcher.suggest({ ...origin, name, focused, options: { ...options, [focused]: sofar } });
  const fixed = option?.type === 'flag' ? ['yes', 'no'] : (option?.choices ?? []);
  const paths = option?.type === 'file' ? pathsBeside(sofar) : [];
  const [values] = startingWith(sofar, [...suggested.map(({ value }) => value), ...fixed, ...paths]);
  const inQuotes = typed.startsWith('"') || (positional && values.some((value) => value.includes(' ')));
  const endings = values.map((value) => (inQuotes ? `"${value}"` : value.slice(head.length)));
  const offerNames = !positional || typed !== '' || endings.length === 0;
  const [starts] = startingWith(typed, offerNames ? names.map((each) => `${each}:`) : []);
  // Readline puts in what all the candidates share, so a quoted one beside a name would wipe out what was typed.
  return [[...endings, ...(inQuotes && endings.length > 0 ? [] : starts)], typed];
}
