import { AUTOCOMPLETE, COMMAND, PRESS, SUBMIT } from './interactions.js';
import { COMPONENTS_V2, choiceProblems, EPHEMERAL, modalProblems } from './limits.js';
import { Message } from './message.js';
import { Rejection, requireValid } from './rejection.js';

const DEADLINE_MS = 3000;
const TOKEN_MS = 15 * 60 * 1000;

const CALLBACKS = { 4: 'reply', 5: 'defer', 6: 'defer update', 7: 'update', 8: 'suggest', 9: 'form' };
const ALLOWED = {
  [COMMAND]: ['reply', 'defer', 'form'],
  [PRESS]: ['reply', 'defer', 'defer update', 'update', 'form'],
  [AUTOCOMPLETE]: ['suggest'],
  [SUBMIT]: ['reply', 'defer', 'defer update', 'update'],
};

/** One interaction, from its delivery to its answer. `source` is the message whose button began it. */
export class Exchange {
  /** What the bot has done, such as `['defer', 'delete', 'follow up']`. */
  steps = [];
  followUps = [];
  /** The message that `@original` names. */
  original;
  #sentAt = Date.now();
  #thinking = false;
  #resolve;
  #reject;
  #timer;

  constructor(interaction, seat, source, onSilence) {
    Object.assign(this, { interaction, seat, source });
    /** The message, form or suggestions that the user ends up with. */
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#timer = setTimeout(() => onSilence(this.fail(new Error('no response within 3 s'))), DEADLINE_MS);
  }

  fail(error) {
    clearTimeout(this.#timer);
    this.#reject(error);
    return error;
  }

  callback({ type, data = {} }, files = []) {
    if (this.steps.length > 0) throw new Rejection(400, 40060, 'Interaction has already been acknowledged.');
    if (Date.now() - this.#sentAt >= DEADLINE_MS) throw new Rejection(404, 10062, 'Unknown interaction');
    const step = CALLBACKS[type];
    if (!ALLOWED[this.interaction.type].includes(step)) requireValid([`type: ${type} cannot answer this interaction`]);
    const answer = this.#respond(step, data, files);
    clearTimeout(this.#timer);
    this.#record(step, answer);
  }

  edit(body, files = []) {
    const message = this.#rewrite(this.#requireOriginal(), body, files);
    this.#thinking = false;
    return this.#record('edit', message);
  }

  delete() {
    this.#requireOriginal().deleted = true;
    this.#thinking = false;
    this.#record('delete');
  }

  /** While a placeholder stands, a follow-up fills it in, and so cannot choose who sees it. */
  followUp(body, files = []) {
    this.#requireToken();
    if (this.#thinking) return this.edit(body, files);
    this.followUps.push(new Message(this.seat, body.flags).create(body, files));
    return this.#record('follow up', this.followUps.at(-1));
  }

  #respond(step, data, files) {
    if (step === 'suggest') {
      const { options } = this.interaction.data;
      const { type } = (options[0].options ?? options).find(({ focused }) => focused);
      requireValid(choiceProblems(data, type !== 3));
      return data.choices;
    }
    if (step === 'form') return this.#form(data);
    if (step.endsWith('update') && !this.source) requireValid(['type: there is no message to update']);
    if (step.startsWith('defer') && data.flags & COMPONENTS_V2) requireValid(['flags: a deferral cannot be V2']);
    this.original = step.endsWith('update') ? this.source : new Message(this.seat, data.flags);
    this.#thinking = step === 'defer';
    if (step === 'reply') return this.original.create(data, files);
    return step.startsWith('defer') ? undefined : this.#rewrite(this.original, data, files);
  }

  #form(data) {
    requireValid(modalProblems(data));
    const inputs = data.components.map(({ label, component }) => ({ label, ...component }));
    const shown = ({ value, options }) => value ?? options?.find((option) => option.default)?.value ?? '';
    const values = Object.fromEntries(inputs.map((input) => [input.custom_id, shown(input)]));
    return { customId: data.custom_id, title: data.title, inputs, values, seat: this.seat, source: this.source };
  }

  #rewrite(message, body, files) {
    if (body.flags & EPHEMERAL && !message.private) requireValid(['flags: a public message cannot become private']);
    return message.edit(body, files);
  }

  #record(step, answer) {
    this.steps.push(step);
    if (answer instanceof Message) answer.exchange = this;
    if (answer) this.#resolve(answer);
    return answer;
  }

  #requireToken() {
    if (this.steps.length === 0) throw new Rejection(404, 10015, 'Unknown Webhook');
    if (Date.now() - this.#sentAt >= TOKEN_MS) throw new Rejection(401, 50027, 'Invalid Webhook Token');
  }

  #requireOriginal() {
    this.#requireToken();
    if (!this.original || this.original.deleted) throw new Rejection(404, 10008, 'Unknown Message');
    return this.original;
  }
}
