import { USER_ID } from '../command/options.js';
import type { Answer, SelectChoice } from '../command/reply.js';
import { CONSOLE_PREFIX, type Origin } from '../command/request.js';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { gatherNamed, splitWords } from '../dispatch/parse.js';
import { plain } from '../wording/shared/text.js';
import { openFile } from './files.js';

/** The user that the console starts as, who has Manage Channels. */
const HOST = 'host';
const FIRST_CHANNEL = 'main';

export const CONSOLE_COMMANDS = ['press', 'pick', 'submit', 'as', 'channel', 'thread', 'quit'];

const CONSOLE_TOPIC = new RegExp(`^(topic:\\s*)?/?(console|${CONSOLE_COMMANDS.join('|')})$`, 'i');

const CONSOLE_HELP = `In the console:
- \`/press 1\` presses a button of the latest reply that had any, \`/pick 1 2\` takes choice 2 of its menu 1, and \`/submit\` saves a form
- \`/as NAME\` plays as someone else, and \`/as ${HOST}\` as the GM again
- \`/channel NAME\` moves to another table, \`/thread NAME\` to a thread of this channel, and \`/quit\` leaves`;

function notice(text: string): Answer {
  return { text, audience: 'private', refused: false, buttons: [] };
}

function refusal(reason: string, fix: string): Answer {
  return { ...notice(`**${plain(reason)}**\n${plain(fix)}`), refused: true };
}

/** By its number or its label. */
function choiceNamed(choices: readonly SelectChoice[], typed: string): string | undefined {
  const choice = /^\d+$/.test(typed)
    ? choices[Number(typed) - 1]
    : choices.find(({ label }) => label.toLowerCase() === typed.toLowerCase());
  return choice?.value;
}

/** Who is at the keyboard, at which table, and what they can press. */
export class ConsoleSession {
  readonly #dispatcher: Dispatcher;
  readonly #offered = new Map<string, Required<Pick<Answer, 'buttons' | 'selects'>>>();
  /** The channel that each thread is in. */
  readonly #parents = new Map<string, string>();
  #form: Answer['form'];
  #user = HOST;
  #channel = FIRST_CHANNEL;

  constructor(dispatcher: Dispatcher) {
    this.#dispatcher = dispatcher;
  }

  get origin(): Origin {
    return {
      table: CONSOLE_PREFIX + this.#channel,
      server: 'console',
      parent: this.#parents.get(this.#channel),
      member: { id: this.#user, roles: [], manager: this.#user === HOST },
    };
  }

  get prompt(): string {
    return `${this.#user} #${this.#channel}> `;
  }

  async run(line: string): Promise<Answer> {
    const answer = await this.#answer(line);
    this.offer(this.origin.table, [answer, ...(answer.notices ?? [])]);
    this.#form = answer.form ?? this.#form;
    return answer;
  }

  /** Makes these messages' buttons and menus, if they have any, the ones that `/press` and `/pick` number at a table. */
  offer(table: string, messages: readonly Answer[]): void {
    const buttons = messages.flatMap((message) => message.buttons);
    const selects = messages.flatMap((message) => message.selects ?? []);
    if (buttons.length + selects.length > 0) this.#offered.set(table, { buttons, selects });
  }

  async #answer(line: string): Promise<Answer> {
    const [, command = '', rest = ''] = line.match(/^\/?(\S*)\s*(.*)$/s) ?? [];
    switch (command.toLowerCase()) {
      case 'press':
        return this.#press(rest);
      case 'pick':
        return this.#pick(rest);
      case 'submit':
        return this.#submit(rest);
      case 'as':
        return this.#become('as', rest);
      case 'channel':
        return this.#become('channel', rest);
      case 'thread':
        return this.#become('thread', rest);
      default: {
        if (command.toLowerCase() === 'help' && CONSOLE_TOPIC.test(rest)) return notice(CONSOLE_HELP);
        const answer = await this.#dispatcher.handle({ ...this.origin, kind: 'line', line, openFile });
        return /^\/?help$/i.test(line) ? { ...answer, text: `${answer.text}\n${CONSOLE_HELP}` } : answer;
      }
    }
  }

  async #press(which: string): Promise<Answer> {
    const buttons = this.#offered.get(this.origin.table)?.buttons ?? [];
    const button = /^\d+$/.test(which)
      ? buttons[Number(which) - 1]
      : buttons.find(({ label }) => label.toLowerCase() === which.toLowerCase());
    if (button?.disabled)
      return refusal(`${button.label} cannot be pressed now.`, 'Choose a button that has a number.');
    if (button) return this.#dispatcher.handle({ ...this.origin, kind: 'press', customId: button.customId });
    if (buttons.length === 0)
      return refusal('No reply here has had buttons yet.', '/turn show has the buttons for whatever is pending.');
    return refusal(
      'There is no such button.',
      `Give its number or its label: ${buttons.map(({ label }, index) => `${index + 1} ${label}`).join(', ')}.`,
    );
  }

  async #pick(text: string): Promise<Answer> {
    const selects = this.#offered.get(this.origin.table)?.selects ?? [];
    const [, number = '1', wanted = ''] = text.match(/^(?:(\d+)\s+(?=[^\s,]))?(.*)$/s) ?? [];
    const select = selects[Number(number) - 1];
    if (!select || select.disabled)
      return refusal('There is no such menu open.', 'Give its number, then your choice, as in /pick 1 2.');
    const { choices, most = 1, customId } = select;
    const picked = wanted.split(',').map((each) => choiceNamed(choices, each.trim()));
    if (picked.length <= most && picked.every((value) => value !== undefined))
      return this.#dispatcher.handle({ ...this.origin, kind: 'press', customId, picked: [...new Set(picked)] });
    return refusal(
      `That menu takes ${most === 1 ? 'one' : `up to ${most}`} of its choices.`,
      `Give the number or the label: ${choices.map(({ label }, index) => `${index + 1} ${label}`).join(', ')}.`,
    );
  }

  async #submit(text: string): Promise<Answer> {
    const form = this.#form;
    if (!form) return refusal('No form is open.', 'Press Edit on the card from /ship show.');
    const names = form.inputs.map(({ name }) => name);
    const { named, loose } = gatherNamed(splitWords(text, names), () => true, true);
    if (loose.length > 0 || named.some(({ name = '' }) => !names.includes(name))) {
      return refusal(
        'That is not how this form is filled in.',
        `Name each field to change: ${names.map((name) => `${name}:…`).join(' ')}`,
      );
    }
    const fields = Object.fromEntries([
      ...form.inputs.map(({ name, value }) => [name, value]),
      ...named.map(({ name, text }) => [name, text]),
    ]);
    const answer = await this.#dispatcher.handle({ ...this.origin, kind: 'press', customId: form.customId, fields });
    if (!answer.refused) this.#form = undefined;
    return answer;
  }

  #become(what: 'as' | 'channel' | 'thread', typed: string): Answer {
    const name = typed.replace(/^[@#]/, '').normalize('NFC').toLowerCase();
    if (!USER_ID.test(name)) {
      return refusal(
        `/${what} needs a one-word name.`,
        `Use up to 32 letters, digits, dots or hyphens, such as /${what} ${what === 'as' ? 'red' : 'sector-2'}.`,
      );
    }
    this.#form = undefined;
    const { table, parent = table } = this.origin;
    if (what === 'thread' && parent !== CONSOLE_PREFIX + name) this.#parents.set(name, parent);
    if (what === 'as') this.#user = name;
    else this.#channel = name;
    return notice(`You are @${this.#user} in #${this.#channel}.`);
  }
}
