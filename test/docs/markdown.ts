import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const NOT_OURS = ['node_modules', 'dist', 'data', '.git'];

/** The files under a folder, by their paths from the top of the project. */
export function filesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (NOT_OURS.includes(path)) return [];
    return entry.isDirectory() ? filesUnder(path) : path;
  });
}

export const PAGES = filesUnder('.').filter((path) => path.endsWith('.md'));

/** `npm run docs` runs these tests in a mode that writes the generated files before checking them. */
export const WRITING = import.meta.env.MODE === 'write';

export function read(page) {
  return readFileSync(page, 'utf8').replaceAll('\r\n', '\n');
}

const FENCE = /^```(\w*)\n(.*?)^```$/gms;

/** A page in order: `{ prose }`, and `{ language, code }` for each fenced block. */
export function partsOf(markdown) {
  const pieces = markdown.split(FENCE);
  return pieces.flatMap((piece, index) => {
    if (index % 3 === 0) return { prose: piece };
    return index % 3 === 1 ? { language: piece, code: pieces[index + 1] } : [];
  });
}

export function proseOf(markdown) {
  return markdown.replace(FENCE, '');
}

export function codeSpansOf(markdown) {
  return [...proseOf(markdown).matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, ' '));
}

/** The anchors that GitHub gives a page's headings. */
export function anchorsOf(markdown) {
  const slugs = [...proseOf(markdown).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .replace(/\]\(.*?\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

/** The links and images in some of a page's text that stay within the project, each as `{ path, anchor }`. */
export function linksOf(page, markdown = read(page)) {
  const prose = proseOf(markdown).replace(/`[^`]+`/g, '');
  return [...prose.matchAll(/(?:\]\(|\b(?:src|href)="|^\[[^\]]+\]: +)([^)"\s]+)/gm)]
    .filter(([, target]) => !/^[a-z]+:/.test(target))
    .map(([, target]) => {
      const [file, anchor] = decodeURI(target).split('#');
      return { path: file ? posix.join(posix.dirname(page), file).replace(/\/$/, '') : page, anchor };
    });
}
