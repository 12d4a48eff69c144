import { writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { render } from '../../src/console/console.js';
import { ConsoleSession } from '../../src/console/session.js';
import { newSecret } from '../../src/fairness/dice-stream.js';
import { openHost } from '../support/table.js';
import { linksOf, PAGES, partsOf, read, WRITING } from './markdown.js';

vi.mock('../../src/fairness/dice-stream.js', async (original) => ({ ...(await original()), newSecret: vi.fn() }));

/** A reader's dice will differ, so an example has to hold under each of these secrets. The first draws the pictures. */
const SECRETS = ['01', '02', '03'].map((byte) => byte.repeat(32));
const MOST_PICTURE_BYTES = 200_000;

/** A page's console lines, each with the reply shown under it, and its images, in order. */
function stepsOf(page) {
  return partsOf(read(page)).flatMap(({ prose, code }) => {
    if (prose !== undefined)
      return linksOf(page, prose).flatMap(({ path }) => (path.endsWith('.png') ? { image: path } : []));
    const exchanges = code.split(/^> (?=\/)/m).slice(1);
    return exchanges.map((exchange) => {
      const [line, ...shown] = exchange.trim().split('\n');
      return { line, shown: shown.join('\n') };
    });
  });
}

/** A page may stop after any line of a reply, and `…` stands for whatever it leaves out before that. */
function patternOf(shown) {
  const pieces = shown.split('…').map((piece) => piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${pieces.join('.*')}(\n|$)`, 's');
}

function printed(messages) {
  const texts = messages.map((message, index) => {
    const saved = (message.files ?? []).map(({ name }) => `Saved data/files/${name}`);
    return render(message, saved, false, messages.slice(0, index));
  });
  return texts.join('\n\n');
}

/** Types a page into a new console and checks the replies. Gives each image with the last picture drawn above it. */
async function play(page, secret) {
  newSecret.mockReturnValue(secret);
  const seat = new ConsoleSession(openHost().dispatcher);
  const pictures = [];
  let drawn = [];
  for (const { line, shown, image } of stepsOf(page)) {
    if (image) {
      expect(drawn, `${image} must follow an example that draws it`).not.toEqual([]);
      pictures.push([image, drawn.at(-1).data]);
      drawn = [];
      continue;
    }
    const answer = await seat.run(line);
    const messages = [answer, ...(answer.notices ?? [])];
    const reply = printed(messages);
    expect(answer.refused, `${line}\n${reply}`).toBe(shown.startsWith('✗'));
    if (shown) expect(patternOf(shown).test(reply), `${line} gives:\n${reply}\n`).toBe(true);
    drawn.push(...messages.flatMap(({ files = [] }) => files).filter(({ name }) => name.endsWith('.png')));
  }
  return pictures;
}

describe.each(PAGES.filter((page) => stepsOf(page).length > 0))('%s', (page) => {
  test('shows what the console prints, and pictures that it draws', async () => {
    for (const [image, data] of await play(page, SECRETS[0])) {
      expect(data.length, image).toBeLessThan(MOST_PICTURE_BYTES);
      if (WRITING) writeFileSync(image, data);
    }
  });

  test('holds with other dice', async () => {
    for (const secret of SECRETS.slice(1)) await play(page, secret);
  });
});

test.each(PAGES)('%s has no console line that would go unplayed for want of its prompt', (page) => {
  const blocks = partsOf(read(page)).filter(({ language }) => language === '' || language === 'text');
  expect(blocks.filter(({ code }) => /^(\S+ #\S+> )?\/[a-z]+ /.test(code))).toEqual([]);
});
