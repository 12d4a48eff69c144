import { EPHEMERAL, messageProblems } from './limits.js';
import { requireValid } from './rejection.js';
import { snowflake } from './world.js';

/** A message as users see it now. An edit changes it in place. */
export class Message {
  id = snowflake();
  content = '';
  embeds = [];
  components = [];
  /** Each has `name`, `type` and `data`, a buffer. */
  files = [];
  /** The ids of the users that it notified. */
  pings = [];
  deleted = false;

  constructor(seat, flags = 0) {
    this.seat = seat;
    this.flags = flags;
  }

  get private() {
    return (this.flags & EPHEMERAL) !== 0;
  }

  get buttons() {
    return this.components.flatMap((row) => row.components);
  }

  get labels() {
    return this.buttons.map(({ label }) => label);
  }

  /** The content and the embeds' fields, as one text. */
  get text() {
    const fields = this.embeds.flatMap((embed) => embed.fields ?? []);
    return [this.content, ...fields.flatMap(({ name, value }) => [name, value])].join('\n');
  }

  /** What an edit leaves out stays as it was, except for `allowed_mentions`. */
  write(body, uploads) {
    const { content = this.content, embeds = this.embeds, components = this.components } = body;
    const files = [...(body.attachments ? [] : this.files), ...uploads];
    requireValid(messageProblems({ ...body, content, embeds, components }, files));
    const pings = (body.allowed_mentions.users ?? []).filter((id) => content.includes(`<@${id}>`));
    return Object.assign(this, { content, embeds, components, files, pings });
  }
}
