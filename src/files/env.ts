import { parseEnv } from 'node:util';
import { decodeText } from './text.js';

/** With the words that a shell's way of setting a variable puts first. */
const ASSIGNMENT = /^(?:export\s+|set\s+|\$env:)?(\w+)\s*=\s*(.*)$/i;

/** Within double quotes Node would read the `\n` of `C:\new` as a line break, and it does not know curly ones. */
function literal(value: string): string {
  const [, quoted] = value.match(/^["“”„‘’]([^"“”]*)["“”‘’]\s*(#.*)?$/) ?? [];
  return quoted === undefined ? value : `\`${quoted}\``;
}

/** Each line is parsed alone, since Node 20 joins a line that it cannot read to the next one. */
export function parseEnvFile(data: Buffer): Record<string, string | undefined> {
  const variables = decodeText(data)
    .split('\n')
    .flatMap((line) => {
      // cmd's echo keeps the quotes round a whole line.
      const [, name, value = ''] =
        line
          .trim()
          .replace(/^(?:set\s+)?"(.*)"$/i, '$1')
          .match(ASSIGNMENT) ?? [];
      return name ? Object.entries(parseEnv(`${name.toUpperCase()}=${literal(value)}\n`)) : [];
    });
  return Object.fromEntries(variables);
}
