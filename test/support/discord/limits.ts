import { z } from 'zod';

// Discord's documented limits. A kind of option, component or flag that the fake does not model is turned away too.

export const EPHEMERAL = 64;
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
    type: z.literal([3, 4, 5, 6, 9, 10, 11]),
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

const rowsOf = (component, most) =>
  z
    .array(z.object({ type: z.literal(1), components: z.array(component).min(1).max(most) }))
    .max(5)
    .refine(
      (rows) => distinct(rows.flatMap((row) => row.components.map((each) => each.custom_id))),
      'custom_id must be unique',
    );

const button = z.object({ type: z.literal(2), style: z.literal([1, 2, 3, 4]), label: text(80), custom_id: text(100) });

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

const message = z
  .object({
    content: z.string().max(2000).optional(),
    embeds: z
      .array(embed)
      .max(10)
      .refine((all) => lengthOf(all.flatMap(embedTexts)) <= 6000, 'must be 6000 characters at most')
      .optional(),
    components: rowsOf(button, 5).optional(),
    files: z.array(z.object({ data: z.any().refine(({ length }) => length <= FILE_BYTES, 'is over 10 MiB') })).max(10),
    flags: z.literal([0, EPHEMERAL]).optional(),
    // Discord would accept a message without this, and ping whomever it named.
    allowed_mentions: z.object({ parse: z.array(z.string()).max(0), users: z.array(z.string()).max(100).optional() }),
  })
  .refine(
    ({ content, embeds, components, files }) => content?.trim() || embeds?.length || components?.length || files.length,
    'must not be empty',
  );

const input = z
  .object({
    type: z.literal(4),
    custom_id: text(100),
    label: text(45),
    style: z.literal([1, 2]),
    value: text(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'value must fit max_length');

const modal = z.object({ custom_id: text(100), title: text(45), components: rowsOf(input, 1).min(1) });

function problems(schema, body) {
  return (schema.safeParse(body).error?.issues ?? []).map(({ path, message }) => `${path.join('.')}: ${message}`);
}

export const commandProblems = (body, global) => problems(global ? globalCommands : guildCommands, body);
export const messageProblems = (body, files = []) => problems(message, { ...body, files });
export const modalProblems = (body) => problems(modal, body);
export const choiceProblems = (body) => problems(z.object({ choices }), body);
