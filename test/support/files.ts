import { formatTable } from '../../src/files/table-file.js';
import { NEW_GAME } from '../../src/rules/core/schema.js';

/** The files that commands' examples name. */
export const EXAMPLE_FILES = {
  'fleet.csv': Buffer.from('name,class,security\nGoshawk,frigate,50\nMidge,fighter,\n'),
  'weapons.csv': Buffer.from('weapon,lance\nrange,1-3\nhit,4\ndamage,5\n'),
  'table.json': formatTable(NEW_GAME),
};

const utf16 = (text) => Buffer.from(text, 'utf16le');
const WINDOWS_1252 = { '€': '\x80', '’': '\x92', '“': '\x93', '”': '\x94' };

/** The ways that editors save a text, by name. */
export const SAVED_AS = Object.entries({
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'CR line ends': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'UTF-16': (text) => utf16(`\ufeff${text}`),

  'UTF-16 with no BOM': utf16,
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[€’“”]/g, (sign) => WINDOWS_1252[sign]),
      'latin1',
    ),
});
