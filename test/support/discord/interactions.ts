import { FILE_BYTES } from './limits.js';
import { APPLICATION_ID, BOT_USER, memberPayload, snowflake, userPayload } from './world.js';

// Each builder throws on what Discord's own client would not let a user send.

export const COMMAND = 2;
export const PRESS = 3;
export const AUTOCOMPLETE = 4;
export const SUBMIT = 5;

const inRange = (value, { min_value = -Infinity, max_value = Infinity }) => value >= min_value && value <= max_value;

const ACCEPTS = {
  3: (value, { max_length = 6000, choices }) =>
    typeof value === 'string' &&
    value.length <= max_length &&
    (!choices || choices.some((each) => each.value === value)),
  4: (value, option) => Number.isInteger(value) && inRange(value, option),
  5: (value) => typeof value === 'boolean',
  6: (value) => Boolean(value.username),
  7: (value) => Boolean(value.guild_id),
  9: (value) => Boolean(value.id),
  10: (value, option) => typeof value === 'number' && inRange(value, option),
  11: (value) => Boolean(value.filename) && value.size <= FILE_BYTES,
};

function interaction(type, { user, channel }, fields) {
  const { guild_id: guild } = channel;
  return {
    id: snowflake(),
    application_id: APPLICATION_ID,
    type,
    token: `interaction-token-${snowflake()}`,
    version: 1,
    channel,
    channel_id: channel.id,
    context: guild ? 0 : 1,
    locale: 'en-GB',
    attachment_size_limit: FILE_BYTES,
    entitlements: [],
    authorizing_integration_owners: { 0: guild ?? '0' },
    ...(guild
      ? { guild_id: guild, member: { ...memberPayload(user), user: userPayload(user) } }
      : { user: userPayload(user) }),
    ...fields,
  };
}

function resolvedOf(values, { user, channel: { guild_id: guild } }) {
  const byId = (list, payload) => Object.fromEntries(list.map((each) => [each.id, payload(each)]));
  const users = values.filter((value) => value.username);
  const roles = values.filter((value) => value.id && !value.username && !value.filename && !value.guild_id);
  const channels = values.filter((value) => value.guild_id);
  const files = values.filter((value) => value.filename);
  if (users.length + roles.length + files.length + channels.length === 0) return undefined;
  const inServer = {
    members: byId(users, memberPayload),
    roles: byId(roles, (role) => role),
    // A test may give a channel the `permissions` that the user has in it.
    channels: byId(channels, (channel) => ({ permissions: user.permissions, ...channel })),
  };
  return { users: byId(users, userPayload), attachments: byId(files, (file) => file), ...(guild && inServer) };
}

/** With `focused`, the option being typed in, it is an autocomplete request. */
export function commandInteraction(offered, fullName, values, seat, focused) {
  const [name, subname] = fullName.split(' ');
  const command = offered.find((each) => each.name === name);
  const leaf = subname ? command?.options?.find((each) => each.type === 1 && each.name === subname) : command;
  const declared = leaf?.options ?? [];
  if (!leaf || declared[0]?.type === 1) throw new Error(`/${fullName} is not registered here`);
  const missing = declared.find((option) => option.required && !Object.hasOwn(values, option.name));
  if (missing && !focused) throw new Error(`/${fullName} needs ${missing.name}`);

  const options = Object.entries(values).map(([key, value]) => {
    const option = declared.find((each) => each.name === key);
    if (!option) throw new Error(`/${fullName} has no option ${key}`);
    if (key === focused && !option.autocomplete) throw new Error(`${key} has no autocomplete`);
    // Discord sends what has been typed so far as it is, even for a number.
    if (key !== focused && !ACCEPTS[option.type](value, option))
      throw new Error(`${key} does not take ${JSON.stringify(value)}`);
    return { name: key, type: option.type, value: value.id ?? value, ...(key === focused && { focused: true }) };
  });
  const data = {
    id: command.id,
    type: 1,
    name,
    guild_id: command.guild_id,
    options: subname ? [{ type: 1, name: subname, options }] : options,
    resolved: resolvedOf(Object.values(values), seat),
  };
  return interaction(focused ? AUTOCOMPLETE : COMMAND, seat, { data });
}

function messagePayload({ id, seat, v2, content, embeds, components, flags }) {
  const shown = { content: v2 ? '' : content, embeds, components, flags };
  return { id, type: 20, channel_id: seat.channel.id, author: BOT_USER, ...shown };
}

function componentInteraction(message, { type, custom_id, disabled }, seat, values) {
  if (disabled) throw new Error(`${custom_id} is disabled`);
  if (message.private && seat.user !== message.seat.user) throw new Error('that message is private to another user');
  const data = { component_type: type, custom_id, values };
  return interaction(PRESS, seat, { data, message: messagePayload(message) });
}

export function pressInteraction(message, label, seat) {
  const button = message.buttons.find((each) => each.label === label);
  if (!button) throw new Error(`no button "${label}" among [${message.labels}] on: ${message.content}`);
  return componentInteraction(message, button, seat);
}

export function pickInteraction(message, placeholder, labels, seat) {
  const select = message.selects.find((each) => each.placeholder === placeholder);
  if (!select) throw new Error(`no select "${placeholder}" on: ${message.content}`);
  const { options, min_values = 1, max_values = 1 } = select;
  const values = labels.map((label) => options.find((each) => each.label === label)?.value);
  if (values.includes(undefined) || values.length < min_values || values.length > max_values)
    throw new Error(`"${placeholder}" does not take [${labels}]`);
  return componentInteraction(message, select, seat, values);
}

export function submitInteraction(form, changes, inRows) {
  const unknown = Object.keys(changes).find((name) => !Object.hasOwn(form.values, name));
  if (unknown) throw new Error(`the form has no input ${unknown}`);
  const components = form.inputs.map(({ type, custom_id, required = true, max_length = 4000, options }) => {
    const value = changes[custom_id] ?? form.values[custom_id];
    const allowed = options ? options.some((each) => each.value === value) : value.length <= max_length;
    if (value ? !allowed : required) throw new Error(`${custom_id} does not take "${value}"`);
    const component = { type, custom_id, ...(options ? { values: value ? [value] : [] } : { value }) };
    return inRows ? { type: 1, components: [component] } : { type: 18, component };
  });
  const data = { custom_id: form.customId, components };
  return interaction(SUBMIT, form.seat, { data, ...(form.source && { message: messagePayload(form.source) }) });
}
