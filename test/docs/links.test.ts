import { expect, test } from 'vitest';
import { anchorsOf, filesUnder, linksOf, PAGES, read } from './markdown.js';

const FILES = filesUnder('.');

/** Case counts, as it does on GitHub, whatever this file system thinks. */
function leadsSomewhere({ path, anchor }) {
  if (!FILES.some((file) => file === path || file.startsWith(`${path}/`))) return false;
  return anchor === undefined || anchorsOf(read(path)).includes(anchor);
}

test('headings get the anchors that GitHub gives them', () => {
  const markdown = "# The GM's desk\n## `.env`\n### /ship add\n```sh\n# a comment\n```\n## Set-up\n## Set-up\n";
  expect(anchorsOf(markdown)).toEqual(['the-gms-desk', 'env', 'ship-add', 'set-up', 'set-up-1']);
});

test('links, anchors and images are all found, and code and the web are passed over', () => {
  const markdown = '[a](../a.md#top) [b](#here) ![c](c.png) <img src="d.png"> `[e](e.md)` [f](https://example.org)';
  expect(linksOf('docs/page.md', markdown)).toEqual([
    { path: 'a.md', anchor: 'top' },
    { path: 'docs/page.md', anchor: 'here' },
    { path: 'docs/c.png' },
    { path: 'docs/d.png' },
  ]);
});

test.each(PAGES)('every link, anchor and image in %s leads somewhere', (page) => {
  expect(linksOf(page).filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test('every page and picture can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) {
    if (PAGES.includes(page)) for (const { path } of linksOf(page)) reached.add(path);
  }
  expect([...PAGES, ...filesUnder('docs/images')].filter((path) => !reached.has(path))).toEqual([]);
});
