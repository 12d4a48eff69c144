import { type Action, action, type Command, command } from '../../src/dispatch/action.js';
import { type Catalog, usageOf } from '../../src/dispatch/catalog.js';
import { optional, text } from '../../src/dispatch/options.js';
import type { Reply } from '../../src/dispatch/reply.js';
import { oneOf, quote, Refusal } from '../../src/rules/refusal.js';
import { findKeyword, matching, nearest } from '../../src/rules/spelling.js';
import { lines } from '../../src/wording/text.js';
import { TOPICS } from './topics.js';

function topicNames({ commands, slashActions }: Catalog): string[] {
  return [
    ...new Set([...Object.keys(TOPICS), ...commands.map(({ name }) => name), ...slashActions.map(({ name }) => name)]),
  ];
}

function overview({ commands }: Catalog): Reply {
  return {
    text: lines(
      '**Astrogator** rolls the dice and keeps the books for tabletop space wargames.',
      'Start with `/ship add name:Kestrel`, then `/breakdown ship:Kestrel`.',
      ...commands.map(({ name, description }) => `- \`/${name}\` ${description}`),
      '`/help` takes any command as its topic.',
    ),
    buttons: Object.keys(TOPICS).map((topic) => ({ label: topic, action: 'help', options: { topic } })),
  };
}

function actionHelp(helped: Action): Reply {
  const options = Object.entries(helped.options).map(
    ([name, { description, choices }]) => `- \`${name}\` ${description}${choices ? ` (${oneOf(choices)})` : ''}`,
  );
  const examples = (helped.examples ?? []).map((example) => `\`${example}\``);
  return {
    text: lines(
      `**${usageOf(helped)}**`,
      `${helped.description}.`,
      ...options,
      helped.notes,
      'For example:',
      ...examples,
    ),
  };
}

function groupHelp({ name, description, actions }: Command): Reply {
  return {
    text: lines(
      `**/${name}** · ${description}`,
      ...actions.map((each) => `- \`${usageOf(each)}\` ${each.description}`),
    ),
    buttons: actions.map((each) => ({ label: each.name, action: 'help', options: { topic: each.name } })),
  };
}

function topicHelp(catalog: Catalog, typed: string): Reply {
  const topic = findKeyword(typed.replace(/^\//, ''), topicNames(catalog));
  const helped = catalog.slashActions.find(({ name }) => name === topic);
  const group = catalog.commands.find(({ name }) => name === topic);
  const usage = (helped && actionHelp(helped)) ?? (group && groupHelp(group));
  const guide = topic ? TOPICS[topic] : undefined;
  // A rule set can share its name with a command, as xon does.
  const reply = usage && guide ? { ...guide, ...usage, text: lines(guide.text, usage.text) } : (usage ?? guide);
  if (reply) return reply;
  const near = nearest(typed, topicNames(catalog));
  throw new Refusal(
    `There is no help on ${quote(typed)}.`,
    near.length > 0 ? `Did you mean ${oneOf(near)}?` : '/help lists the topics.',
  );
}

export const help = command(
  action({
    name: 'help',
    description: 'Explain a command, a rule set, the rulings or privacy',
    options: {
      topic: optional(
        text('What to explain', 100, (typed, { catalog }) =>
          matching(typed, topicNames(catalog), String).map((name) => ({ label: name, value: name })),
        ),
      ),
    },
    examples: ['/help', '/help topic:board', '/help topic:rulings'],
    audience: 'private',
    run: ({ topic }, { catalog }) => ({ reply: topic ? topicHelp(catalog, topic) : overview(catalog) }),
  }),
);
