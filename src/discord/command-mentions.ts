import { type APIApplicationCommand, ApplicationCommandOptionType } from 'discord.js';

/** A code block, an escaped character, or a code span with its inside. */
const CODE = /```.*?(?:```|$)|\\.|`([^`\n]+)`/gs;

/** Makes the names of commands tappable, with the ids that Discord gave them at registration. */
export class CommandMentions {
  /** By full name, such as `order build`. A command that has subcommands cannot be mentioned without one. */
  #ids = new Map<string, string>();

  learn(registered: readonly Pick<APIApplicationCommand, 'id' | 'name' | 'options'>[]): void {
    this.#ids = new Map(
      registered.flatMap(({ id, name, options = [] }) => {
        const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
        const names = subcommands.length > 0 ? subcommands.map((each) => `${name} ${each.name}`) : [name];
        return names.map((each) => [each, id] as const);
      }),
    );
  }

  knows(name: string): boolean {
    return this.#ids.has(name);
  }

  /** Each code span that begins with a command becomes its mention, with any options in a span after it. */
  apply(markdown: string): string {
    return markdown.replace(CODE, (whole, span?: string) => {
      if (!span?.startsWith('/')) return whole;
      const words = span.slice(1).split(' ');
      const name = [words.slice(0, 2).join(' '), words[0]].find((each) => each && this.#ids.has(each));
      if (!name) return whole;
      const options = span.slice(name.length + 1).trim();
      return `</${name}:${this.#ids.get(name)}>${options && ` \`${options}\``}`;
    });
  }
}
