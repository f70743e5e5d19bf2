import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Scheme } from '@main/lexicon/data-format';
import { COUNTRIES, type Country, SCHOOL_YEARS, type SchemeWeek } from '@shared/library/ready-made';
import { ownFolder } from '../sources';

// The ready-made lists and the sentences for dictation. In both, `colour|color` is UK|US.

/** Its sentences are chosen for the lists' patterns and homophones, and so come first. */
const LISTS_SENTENCES = 'lists.txt';

function linesOf(file: string): string[] {
  const lines = readFileSync(join(ownFolder('en'), file), 'utf8').split(/\r?\n/);
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** Empty where a country has nothing on its side of the bar. */
function asIn(country: Country, text: string): string {
  return text.split('|')[COUNTRIES.indexOf(country)] ?? text;
}

function weekFrom(line: string, country: Country): SchemeWeek {
  const [pattern, words] = line.split(': ');
  if (!pattern || !words) throw new Error(`A week is "pattern: words", and this is not: ${line}`);
  const spellings = words.split(' ').map((word) => asIn(country, word));
  return { pattern: asIn(country, pattern), spellings: spellings.filter(Boolean) };
}

export function readScheme(): Scheme {
  const years = SCHOOL_YEARS.map((year) => linesOf(`lists/year-${year}.txt`));
  const yearsIn = (country: Country): SchemeWeek[][] =>
    years.map((lines) => lines.map((line) => weekFrom(line, country)));
  return { uk: yearsIn('uk'), us: yearsIn('us') };
}

/** A sentence for each spelling that the line gives. */
function sentencesFrom(line: string): [string, string][] {
  const [before = '', starred, after, ...more] = line.split('*');
  if (!starred || after === undefined || more.length > 0) {
    throw new Error(`A sentence has one word between stars, and this has not: ${line}`);
  }
  const opensSentence = !/\p{L}/u.test(before);
  return starred.split('|').map((written) => {
    const spelling = written.replaceAll('’', "'");
    return [opensSentence ? spelling.toLowerCase() : spelling, before + written + after];
  });
}

/** By spelling, so that *March* and *march* each have their own. */
export function readSentences(): Record<string, string> {
  const files = readdirSync(join(ownFolder('en'), 'sentences')).sort();
  const inOrder = [...files.filter((file) => file !== LISTS_SENTENCES), LISTS_SENTENCES];
  const written = inOrder.flatMap((file) => linesOf(`sentences/${file}`)).flatMap(sentencesFrom);
  // A list may have *february* without its capital.
  const inSmallLetters = written.map(([spelling, text]) => [spelling.toLowerCase(), text] as const);
  return Object.fromEntries([...inSmallLetters, ...written]);
}
