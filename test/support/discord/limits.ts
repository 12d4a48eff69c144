import { z } from 'zod';

// Discord's documented limits. A kind of option, component or flag that the fake does not model is turned away too.

export const EPHEMERAL = 64;
export const COMPONENTS_V2 = 1 << 15;
export const FILE_BYTES = 10 * 1024 * 1024;

const text = (most) => z.string().max(most).regex(/\S/, 'must not be blank');
const distinct = (values) => new Set(values).size === values.length;
const lengthOf = (texts) => texts.reduce((total, each) => total + `${each ?? ''}`.length, 0);

const choices = z.array(z.object({ name: text(100), value: z.union([text(100), z.number()]) })).max(25);

const named = {
  name: z
    .string()
    .regex(/^[-_\p{L}\p{N}]{1,32}$/u, 'must be 1 to 32 letters, digits, - or _')
    .refine((name) => name === name.toLowerCase(), 'must be lower-case'),
  description: text(100),
};

const isSubcommand = ({ type }) => type === 1;

const optionsOf = (option) =>
  z
    .array(option)
    .max(25)
    .refine((all) => distinct(all.map(({ name }) => name)), 'names must be unique')
    .refine((all) => all.every((each, at) => !each.required || !at || all[at - 1].required), 'required must come first')
    .refine((all) => all.every(isSubcommand) || !all.some(isSubcommand), 'subcommands must not have plain siblings')
    .optional();

const plainOption = z
  .object({
    ...named,
    type: z.literal([3, 4, 5, 6, 7, 9, 10, 11]),
    required: z.boolean().optional(),
    choices: choices.optional(),
    autocomplete: z.boolean().optional(),
    max_length: z.int().min(1).max(6000).optional(),
    min_value: z.number().min(Number.MIN_SAFE_INTEGER).optional(),
    max_value: z.number().max(Number.MAX_SAFE_INTEGER).optional(),
  })
  .refine((option) => !(option.autocomplete && option.choices?.length), 'choices must not come with autocomplete');

const subcommand = z.object({ ...named, type: z.literal(1), options: optionsOf(plainOption) });

function commandLength({ name, description, value, options = [], choices = [] }) {
  return [...options, ...choices].reduce(
    (sum, each) => sum + commandLength(each),
    lengthOf([name, description, value]),
  );
}

const commandsWith = (reach) =>
  z
    .array(
      z
        .object({ ...named, ...reach, options: optionsOf(z.discriminatedUnion('type', [plainOption, subcommand])) })
        .refine((command) => commandLength(command) <= 8000, 'must be 8000 characters at most'),
    )
    .max(100)
    .refine((all) => distinct(all.map(({ name }) => name)), 'names must be unique');

const guildCommands = commandsWith({});
const globalCommands = commandsWith({
  contexts: z.array(z.literal([0, 1, 2])).min(1),
  integration_types: z.array(z.literal([0, 1])).min(1),
});

const button = z.object({
  type: z.literal(2),
  style: z.literal([1, 2, 3, 4]),
  label: text(80),
  custom_id: text(100),
  disabled: z.boolean().optional(),
});

const select = z
  .object({
    type: z.literal(3),
    custom_id: text(100),
    placeholder: z.string().max(150).optional(),
    options: z
      .array(
        z.strictObject({
          label: text(100),
          value: text(100),
          description: text(100).optional(),
          default: z.boolean().optional(),
        }),
      )
      .min(1)
      .max(25)
      .refine((all) => distinct(all.map(({ value }) => value)), 'values must be unique'),
    min_values: z.int().min(0).optional(),
    max_values: z.int().min(1).optional(),
  })
  .refine(({ options, max_values = 1 }) => max_values <= options.length, 'max_values must not exceed the options')
  .refine(
    ({ options, max_values = 1 }) => options.filter((each) => each.default).length <= max_values,
    'defaults must not exceed max_values',
  );

const row = z.object({
  type: z.literal(1),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine((all) => all.length === 1 || all.every(({ type }) => type === 2), 'a select must be alone in its row'),
});

const withChildren = (all) => all.flatMap((each) => [each, ...(each.components ?? [])]);
const uniqueIds = (list) =>
  list.refine(
    (all) => distinct(withChildren(all).flatMap((each) => (each.component ?? each).custom_id ?? [])),
    'custom_id must be unique',
  );

const media = z.object({ url: z.string().regex(/^attachment:\/\/[\w.-]+$/, 'must name an attachment') });
const textDisplay = z.object({ type: z.literal(10), content: z.string().regex(/\S/, 'must not be blank') });
const gallery = z.object({
  type: z.literal(12),
  items: z
    .array(z.object({ media, description: text(1024).optional() }))
    .min(1)
    .max(10),
});
const file = z.object({ type: z.literal(13), file: media });

const embed = z
  .object({
    title: text(256).optional(),
    description: text(4096).optional(),
    fields: z
      .array(z.object({ name: text(256), value: text(1024) }))
      .max(25)
      .optional(),
  })
  .refine((each) => embedTexts(each).some(Boolean), 'must not be empty');

function embedTexts({ title, description, fields = [] }) {
  return [title, description, ...fields.flatMap(({ name, value }) => [name, value])];
}

const anyMessage = {
  files: z
    .array(
      z.object({
        name: z.string().optional(),
        description: z.string().max(1024).optional(),
        data: z.any().refine(({ length }) => length <= FILE_BYTES, 'is over 10 MiB'),
      }),
    )
    .max(10),
  // Discord would accept a message without this, and ping whomever it named.
  allowed_mentions: z.object({
    parse: z.array(z.string()).max(0),
    users: z.array(z.string()).max(100).refine(distinct, 'must be unique').optional(),
  }),
};

const message = z
  .object({
    ...anyMessage,
    content: z.string().max(2000).optional(),
    embeds: z
      .array(embed)
      .max(10)
      .refine((all) => lengthOf(all.flatMap(embedTexts)) <= 6000, 'must be 6000 characters at most')
      .optional(),
    components: uniqueIds(z.array(row).max(5)).optional(),
    flags: z.literal([0, EPHEMERAL]).optional(),
  })
  .refine(
    ({ content, embeds, components, files }) => content?.trim() || embeds?.length || components?.length || files.length,
    'must not be empty',
  );

/** Discord turns away a component that names no upload, and hides an upload that no component names. */
function showsItsFiles({ components, files }) {
  const named = components.flatMap((each) => each.items?.map((item) => item.media.url) ?? each.file?.url ?? []);
  return `${named.sort()}` === `${files.map(({ name }) => `attachment://${name}`).sort()}`;
}

const v2Message = z
  .object({
    ...anyMessage,
    content: z.literal('', 'must be empty beside V2 components').nullish(),
    embeds: z.array(z.any()).max(0, 'must be empty beside V2 components').optional(),
    components: uniqueIds(z.array(z.discriminatedUnion('type', [row, textDisplay, gallery, file])).min(1))
      .refine((all) => withChildren(all).length <= 40, 'must be 40 at most')
      .refine((all) => lengthOf(all.map(({ content }) => content)) <= 4000, 'must be 4000 characters at most'),
    flags: z.literal([COMPONENTS_V2, COMPONENTS_V2 | EPHEMERAL]),
  })
  .refine(showsItsFiles, 'components must name exactly the files');

const input = z
  .object({
    type: z.literal(4),
    custom_id: text(100),
    label: z.never('belongs to the Label').optional(),
    style: z.literal([1, 2]),
    value: text(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'value must fit max_length');

// Discord still takes a text input in an action row, but has deprecated it.
const label = z.object({
  type: z.literal(18),
  label: text(45),
  component: z.discriminatedUnion('type', [input, select]),
});

const modal = z.object({ custom_id: text(100), title: text(45), components: uniqueIds(z.array(label).min(1).max(5)) });

// Discord takes any label, but Android then rejects what was picked.
const numberChoices = choices.refine(
  (all) => all.every(({ name, value }) => typeof value === 'number' && name === `${value}`),
  "a number's label must be the bare number",
);

function problems(schema, body) {
  return (schema.safeParse(body).error?.issues ?? []).map(({ path, message }) => `${path.join('.')}: ${message}`);
}

export const commandProblems = (body, global) => problems(global ? globalCommands : guildCommands, body);
export const messageProblems = (body, files = []) =>
  problems(body.flags & COMPONENTS_V2 ? v2Message : message, { ...body, files });
export const modalProblems = (body) => problems(modal, body);
export const choiceProblems = (body, numeric) =>
  problems(z.object({ choices: numeric ? numberChoices : choices }), body);
