import { asciiSigns } from '../../core/spelling.js';
import { asTest, diceForRange } from './doubts.js';
import { notationIn, splitLabel, splitRepeat, withLabel } from './parse.js';

/** Each gives what a text may mean, or the text itself where it does not apply. */
type Rewrite = (text: string) => string[];

function swap(pattern: RegExp, ...replacements: string[]): Rewrite {
  return (text) => replacements.map((replacement) => text.replace(pattern, replacement));
}

const ADVANTAGE = /(?:\bwith\s+|w\/\s*)?(?<!\p{L})(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?!\p{L})\.?/iu;

/** `adv`, `adv+5` and `1d20+5 with advantage`. */
const advantage: Rewrite = (text) => {
  const word = text.match(ADVANTAGE)?.[1];
  if (!word) return [text];
  const keep = /^a/i.test(word) ? 'kh1' : 'kl1';
  const [repeat = ''] = text.match(/^\d+#/) ?? [];
  const rest = text.slice(repeat.length).replace(ADVANTAGE, '').replace('()', '').trim();
  if (!/d\d/i.test(rest))
    return [`${repeat}2d20${keep}${/^\d/.test(rest) ? '+' : /^\p{L}/u.test(rest) ? ' ' : ''}${rest}`];
  const doubled = rest.replace(/(?<![\d\p{L}])[12]?d(\d+)/iu, `2d$1${keep}`);
  return [doubled === rest ? text : repeat + doubled];
};

const range: Rewrite = (text) => {
  const [, low, high] = text.match(/^(\d+)\s*(?:to|\.{2,3}|…|~|,|\s)\s*(\d+)$/i) ?? [];
  return [(low && diceForRange(Number(low), Number(high))) || text];
};

/** `*1.5` as `*15/10`, which is exact. */
const decimals: Rewrite = (text) => [
  text.replace(/(\/\s*)?(\d*)\.(\d{1,4})(?!\d)/g, (_, divides = '', whole: string, part: string) => {
    const fraction = `${Number(whole + part)}/${10 ** part.length}`;
    return divides ? `/(${fraction})` : fraction;
  }),
];

/** Other bots' notation and plain English, in the order that they are undone. */
const REWRITES: readonly Rewrite[] = [
  swap(/^`+(.*?)`+$|^\[\[(.*)\]\]$|^["“](.*)["”]$/, '$1$2$3'),
  swap(/^(?:[/!.]?roll|[/!.]r)\s+|(?<=\d)[.?;,]$/gi, ''),
  range,
  swap(/^repeat\s*\((.+),\s*(\d+)\s*\)$/i, '$2#$1'),
  swap(/^(\d+)\s*(?:x|times)\s*(?=\(?\d*[dw][\d%f]|adv|dis)/i, '$1#'),
  swap(/^(\d+)\s+(?=\d+[dw][\d%f])/i, '$1#'),
  swap(/^(.*\S)\s+(\d+)\s*(?:times|x)$/i, '$2#$1'),
  swap(/^([^#]*[\d)])\s*x\s*(\d+)$/i, '$1*$2', '$2#$1'),
  swap(/(?<=^|[\s#+(-])(\d*)[tkкд](?=\d)(?<!d.*\s.)/giu, '$1d'),
  advantage,
  swap(/(?<=(?<![\p{L}\d])\d+d)(?=\s*(?:$|[-+*/<>=)]))/giu, '6'),
  swap(/\s*-\s*L(?!\p{L})/giu, 'dl1'),
  swap(/\s*-\s*H(?!\p{L})/giu, 'dh1'),
  (text) => [
    text.replace(
      /,?\s*\b(keep|drop)\s+(?:the\s+)?(?:(\d+)\s*)?(?:(high(?:est|er)?|best|top)|(low(?:est|er)?|worst))?(?:\s*(\d+))?/gi,
      (whole, verb: string, before, high, low, after) => {
        if (!(before || high || low)) return whole;
        const keeps = /^k/i.test(verb);
        return `${keeps ? 'k' : 'd'}${high || (keeps && !low) ? 'h' : 'l'}${before ?? after ?? 1}`;
      },
    ),
  ],
  swap(/(?<=d\d+)b(?=\d)/gi, 'kh'),
  swap(/(?<=d\d+)w(?=\d)/gi, 'kl'),
  swap(/(?<=\d)\s*(?:reroll|r)\s*([<>=]*\d+)s?/gi, 'ro$1', 'rr$1'),
  swap(/(?<=d\d+)(?:\s*explod(?:e|es|ing)|i?e|x(?!\d))(?!\p{L})/giu, '!'),
  swap(/(?<=\d)\s*cs(?=[<>=])/gi, ''),
  swap(/(?<=d\d+)\s*t(?=\d)/gi, '>='),
  swap(/\s+plus\s+/gi, '+'),
  swap(/\s+minus\s+/gi, '-'),
  swap(/(?<=[\d)])\s*x\s*(?=[\d(])|(?<=[\d)])(?=\()/gi, '*'),
  decimals,
  swap(/=>/g, '>='),
  swap(/=</g, '<='),
  swap(/==/g, '='),
  swap(/^(\d+#)?(.*?\S)\s+(?:(?:vs\.?|versus|against)\s*(?:dc|ac|tn)?|dc|ac|tn)\s*(?=\d)/i, '$1($2)>=', '$1($2)<='),
  swap(/^\(([^()]*[<>=][^()]*)\)$/, '$1'),
  swap(/[[{]([^\]}]*\d[^\]}]*)[\]}]/g, '($1)'),
  swap(/(?<=d\d+)(?:\s+and\s+|\s+)(?=\d)/gi, '+'),
];

/** Words that change a roll, so that to make a label of them would give a wrong one. */
const MECHANICS = /\b(?:keep|re-?roll|explod|(?:dis)?adv(?:antage)?\b|highest|lowest|twice|times|half|double)/i;
const DICE_OR_SUM = /(?<!\p{L})[dw][\d%]|(?:[+*/<>=]|(?<!\p{L})-)\s*\d/iu;
const WORDS = /[[(]\s*(\p{L}[\p{L}\s'’-]+)[\])]|(?<![^\s])(\p{L}[\p{L}'’-]*\p{L})[:,.!]?(?![^\s+])/gu;

/** `4d6 + 2 fire damage`, `attack: d20+5` and `2d6[fire] + d4[cold]`, as dice and a label. */
function splitWords(text: string): { body: string; words: string } | undefined {
  for (const { index } of [...text.matchAll(/\s+(?=["“']?\p{L})|\s*(?:\/\/|[;:,]\s|-\s)\s*(?=\p{L})/gu)].toReversed()) {
    const [body, words] = [text.slice(0, index), text.slice(index).replace(/^[\s/;:,-]+/, '')];
    const separate = !DICE_OR_SUM.test(words) && !/^(?:\p{L}{1,2}\d|\p{L}+-\d+$)/u.test(words);
    if (separate && notationIn(body)) return { body, words };
  }
  // In `d20 + dex + 2` the word stands for a number.
  if (/[-+*/]\s*(?![dw][\d%f]|min|max|abs|floor|ceil|round)\p{L}/iu.test(text)) return undefined;
  const words = [...text.matchAll(WORDS)].map(([, bracketed, bare]) => bracketed ?? bare).join(' ');
  const body = text.replace(WORDS, ' ');
  return words && notationIn(body) ? { body, words } : undefined;
}

function finished(text: string, label: string | undefined): string | undefined {
  const { body, words = '' } = (notationIn(text) ? undefined : splitWords(text)) ?? { body: text };
  if (MECHANICS.test(words)) return undefined;
  const tidy = body.replace(/\s*([-+*/<>=#])\s*/g, '$1').trim();
  const source = withLabel(tidy, [words, label].filter(Boolean).join(' '));
  return notationIn(source)?.dice ? source : undefined;
}

/** `2d6, 1d8` may be one total or two rolls. */
function listedRolls(text: string, label: string | undefined): string[] {
  const parts = text.split(/\s*[,;&]\s*(?![^(]*\))/).filter(Boolean);
  const rolls = parts.flatMap((part) => finished(part, label) ?? []);
  if (parts.length < 2 || rolls.length < parts.length) return [];
  const total = /[<>=#]/.test(text) ? undefined : finished(parts.join('+'), label);
  return total ? [total, ...rolls] : rolls;
}

const MOST_CORRECTIONS = 4;

/** What a text that is not notation may have meant. Each is valid, and none is rolled until its user picks it. */
export function correctionsOf(typed: string): string[] {
  const { body, label } = splitLabel(typed);
  const text = asciiSigns(body);
  const rewritten = REWRITES.reduce((texts, rewrite) => [...new Set(texts.flatMap(rewrite))], [text]);
  const sources = rewritten.flatMap((each) => finished(each, label) ?? listedRolls(each, label));
  if (sources.length > 0) return [...new Set(sources)].slice(0, MOST_CORRECTIONS);
  // In `3d6!<=10` the comparison is taken for a trigger that every face meets.
  const tested = !splitRepeat(text).repeat && /![<>=]/.test(text) && asTest(text);
  return tested && notationIn(tested) ? [withLabel(tested, label)] : [];
}
