import type { Dispatcher } from '../dispatch/dispatcher.js';
import { gatherNamed, splitCommand, splitWords } from '../dispatch/line.js';
import type { Origin } from '../dispatch/request.js';
import { CONSOLE_COMMANDS } from './seat.js';

/** As readline wants them: the candidates, and the end of the line that they replace. */
export type Completions = [candidates: string[], typed: string];

function startingWith(typed: string, candidates: readonly string[]): Completions {
  return [candidates.filter((candidate) => candidate.toLowerCase().startsWith(typed.toLowerCase())), typed];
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
  const words = splitWords(rest, Object.keys(action.options));
  const last = /\s$/.test(rest) ? undefined : words.at(-1);
  const { named, loose } = gatherNamed(
    words.filter((word) => word !== last),
    () => true,
  );
  const unnamed = Object.keys(action.options).filter((option) => !named.some((word) => word.name === option));
  const focused = last?.name ?? (named.length === 0 ? unnamed[loose.length] : undefined);
  const typed = last ? rest.slice(last.textStart) : '';
  const options = Object.fromEntries([
    ...loose.map(({ text }, index) => [unnamed[index], text]),
    ...named.map((word) => [word.name, word.text]),
  ]);

  const suggested = focused
    ? await dispatcher.suggest({
        ...origin,
        name,
        focused,
        options: { ...options, [focused]: typed.replace(/^"/, '') },
      })
    : [];
  const values = [...suggested.map(({ value }) => value), ...((focused && action.options[focused]?.choices) || [])];
  const spelt = values.map((value) => (typed.startsWith('"') ? `"${value}"` : value));
  const offerNames = !last?.name && (typed !== '' || spelt.length === 0);
  return startingWith(typed, [
    ...spelt,
    ...(offerNames ? unnamed.slice(loose.length).map((option) => `${option}:`) : []),
  ]);
}
