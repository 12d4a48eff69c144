import { usageOf } from '../../src/command/catalog.js';
import { oneOf } from '../../src/rules/core/refusal.js';

const INTRODUCTION = `<!-- Written by \`npm run docs\` from the definitions in commands/. Edit those, not this page. -->

# Commands

An option in [brackets] may be left out. \`/help\` takes any command as its topic, and has the same notes and examples.
Only you see a refusal, whoever would have seen the reply. [The GM's desk](gm.md#who-may-do-what) says who may do what.

The length of a text is what its box accepts. A rule may allow less, as it does for a [ship's name](ships.md).`;

/** Descriptions are plain text, since Discord does not format them. */
function escaped(text) {
  return text.replace(/[\\`*_|<[\]]/g, '\\$&');
}

function figure(number) {
  return number.toLocaleString('en', { maximumFractionDigits: 20 }).replace('-', '−');
}

function link(name) {
  return `[\`/${name}\`](#${name.replace(' ', '-')})`;
}

function table(headings, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  return [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n');
}

const TAKES = {
  text: ({ max }) => `Text, up to ${figure(max)} characters`,
  integer: ({ min, max }) => `A whole number, ${figure(min)} to ${figure(max)}`,
  number: ({ min, max }) => `A number, ${figure(min)} to ${figure(max)}`,
  flag: () => '`true` or `false`',
  user: () => 'A user',
  mentionable: () => 'A user or a role',
  channel: () => 'A channel or thread',
  file: () => 'A file',
};

function takes(option) {
  if (option.choices) return oneOf(option.choices.map((choice) => `\`${choice}\``));
  if (option.ship) return `A ${option.ship.kind ?? 'ship'}'s name`;
  return TAKES[option.type](option);
}

function audienceOf({ audience, secretOptions, options }) {
  if (audience === 'private') return 'Only you see the reply.';
  if (options.secret) return 'The channel sees the reply, unless you give `secret`.';
  return secretOptions ? 'The channel sees the reply, unless it holds a secret.' : 'The channel sees the reply.';
}

function actionParts(action) {
  const { description, options, notes, examples } = action;
  const rows = Object.entries(options).map(([name, option]) => [
    `\`${name}\``,
    takes(option),
    escaped(option.description),
  ]);
  return [
    `${escaped(description)}. ${audienceOf(action)}`,
    ...(rows.length > 0 ? [`\`${usageOf(action)}\``, table(['Option', 'Takes', 'Meaning'], rows)] : []),
    ...(notes?.split('\n') ?? []),
    `For example:\n\n${examples.map((example) => `- \`${example}\``).join('\n')}`,
  ];
}

function commandParts({ name, description, actions }) {
  if (actions[0].name === name) return [`## /${name}`, ...actionParts(actions[0])];
  return [
    `## /${name}`,
    `${escaped(description)}.`,
    actions.map((action) => link(action.name)).join(' · '),
    ...actions.flatMap((action) => [`### /${action.name}`, ...actionParts(action)]),
  ];
}

/** The whole of `docs/commands.md`. */
export function referenceOf(commands) {
  const contents = commands.map(({ name, description }) => [link(name), escaped(description)]);
  const parts = [INTRODUCTION, table(['Command', 'What it does'], contents), ...commands.flatMap(commandParts)];
  return `${parts.join('\n\n')}\n`;
}
