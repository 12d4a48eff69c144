import { COMPONENTS_V2, EPHEMERAL, messageProblems } from './limits.js';
import { requireValid } from './rejection.js';
import { snowflake } from './world.js';

/** A message as users see it now. An edit changes it in place. */
export class Message {
  id = snowflake();
  /** For a Components V2 message, its text displays. */
  content = '';
  embeds = [];
  components = [];
  /** Each has `name`, `type`, `description` and `data`, a buffer. */
  files = [];
  /** The ids of the users that it notified. */
  pings = [];
  /** The ids of the users that came with it, whom any client can name. */
  mentions = [];
  deleted = false;

  constructor(seat, flags = 0) {
    this.seat = seat;
    this.flags = flags;
  }

  get private() {
    return (this.flags & EPHEMERAL) !== 0;
  }

  get v2() {
    return (this.flags & COMPONENTS_V2) !== 0;
  }

  /** The buttons and selects, row by row. */
  get rows() {
    return this.components.filter(({ type }) => type === 1).map((row) => row.components);
  }

  get buttons() {
    return this.rows.flat().filter(({ type }) => type === 2);
  }

  get selects() {
    return this.rows.flat().filter(({ type }) => type === 3);
  }

  get labels() {
    return this.buttons.map(({ label }) => label);
  }

  /** The content and the embeds' fields, as one text. */
  get text() {
    const fields = this.embeds.flatMap((embed) => embed.fields ?? []);
    return [this.content, ...fields.flatMap(({ name, value }) => [name, value])].join('\n');
  }

  /** The text as on a phone that has no user cached. It leaves the mentions that resolve as they are. */
  get shown() {
    return this.text.replace(/(?<!\\)<@(\d+)>/g, (whole, id) => (this.mentions.includes(id) ? whole : '@unknown-user'));
  }

  /** Only a new message notifies anyone, and a private one reaches nobody else. */
  create(body, uploads) {
    this.edit(body, uploads);
    this.pings = this.private ? [] : this.mentions;
    return this;
  }

  /** What an edit leaves out stays as it was, except for `allowed_mentions`. The V2 flag cannot be taken off. */
  edit(body, uploads) {
    const flags = this.flags | (body.flags ?? 0);
    const { content: sent = this.v2 ? '' : this.content, embeds = this.embeds, components = this.components } = body;
    const described = uploads.map((file, at) => ({ ...file, description: body.attachments?.[at]?.description }));
    const files = [...(body.attachments ? [] : this.files), ...described];
    requireValid(messageProblems({ ...body, flags, content: sent, embeds, components }, files));
    const displays = components.filter(({ type }) => type === 10).map((display) => display.content);
    const content = flags & COMPONENTS_V2 ? displays.join('\n') : sent;
    const mentions = (body.allowed_mentions.users ?? []).filter((id) => content.includes(`<@${id}>`));
    return Object.assign(this, { flags, content, embeds, components, files, mentions });
  }
}
