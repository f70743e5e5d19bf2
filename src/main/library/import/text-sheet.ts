import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';
import { message } from '@shared/i18n';
import { MAX_IMPORT_WORDS } from '@shared/library/word-import';
import type { Pacer } from '@main/pacer';
import { withoutArticles } from './articles';
import { dialectOf, type Dialect } from './dialects';
import { GLOSS_MARK, withoutMarker } from './entries';
import { closeUpForms } from './forms';
import { isHeading, isLabel, isRunOfWords } from './labels';
import { withoutMarkup } from './markup';
import { ImportError, shareOf, type Row, type Sheet } from './sheet';
import { textRows, type Separator } from './text-rows';

/** In the order that settles a tied vote. */
const SEPARATORS: Separator[] = ['\t', ';', ',', '|', 'aligned', 'none', 'space'];

const SLICE_LENGTH = 64 * 1024;
const SAMPLE_LENGTH = 64 * 1024;
const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 400;
/** Room for the titles and headings of a list that is right at the limit. */
const SPARE_LINES = 100;

export async function textSheet(
  file: string,
  pacer: Pacer,
  language = DEFAULT_LANGUAGE,
): Promise<Sheet> {
  await refuseTooManyLines(file, pacer);
  const dialect = dialectOf(file);
  const text = await tidy(dialect, language, pacer);
  const separator = dialect.separator ?? chooseSeparator(text);

  async function* ownColumns(): AsyncGenerator<Row> {
    for await (const { line, cells } of textRows(text, separator, pacer)) {
      const shown = cells.filter(({ column }) => !dialect.hiddenColumns?.has(column));
      if (shown.length > 0) yield { line, cells: shown };
    }
  }
  return {
    name: '',
    cutAtSpaces: separator === 'space',
    startsWithHeader: dialect.startsWithHeader,
    rows: dialect.hiddenColumns ? ownColumns : () => textRows(text, separator, pacer),
  };
}

/** Comes before the text is cut into cells, since `&nbsp;` and "(–ped, –ment)" hold separators. */
async function tidy({ text, codes }: Dialect, language: Language, pacer: Pacer): Promise<string> {
  const parts: string[] = [];
  for (let start = 0; start < text.length;) {
    const most = text.slice(start, start + SLICE_LENGTH);
    const lines = most.slice(0, most.lastIndexOf('\n') + 1) || most;
    // A Mac may write an accent apart from its letter, where no pattern would take it for one.
    const whole = lines.normalize();
    parts.push(
      codes
        ? whole.replace(codes, '')
        : withoutArticles(closeUpForms(withoutMarkup(whole)), language),
    );
    start += lines.length;
    if (pacer.needsRest) await pacer.rest();
  }
  return parts.join('');
}

async function refuseTooManyLines(text: string, pacer: Pacer): Promise<void> {
  const filledLine = /\p{L}[^\n]*/gu;
  for (let count = 1; filledLine.test(text); count++) {
    if (count > MAX_IMPORT_WORDS + SPARE_LINES)
      throw new ImportError(message('importing.tooManyWords'));
    if (count % 1000 === 0 && pacer.needsRest) await pacer.rest();
  }
}

/** Each line votes for the first separator in it, so that the commas of meanings do not count. */
function chooseSeparator(text: string): Separator {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split('\n')
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_LINE_LENGTH).trimEnd());
  const votes = lines.map(firstSeparator);
  // The first line may be a title, and is outvoted by any other.
  const weight = (separator: Separator): number =>
    votes.filter((vote) => vote === separator).length - (votes[0] === separator ? 0.5 : 0);
  const winner = SEPARATORS.reduce(
    (best, each) => (weight(each) > weight(best) ? each : best),
    'none',
  );
  return winner === 'space' && arePhrases(lines.map((line) => line.trim())) ? 'none' : winner;
}

/** Whether lines with spaces are the "ice cream" of a list that has one entry to a line. */
function arePhrases(lines: string[]): boolean {
  const lengths = lines.map((line) => withoutMarker(line).split(/\s+/).length);
  // Words that run on from line to line leave one by itself only at the end, or as their label.
  const hasLoneWord = lines.slice(0, -1).some((line, at) => lengths[at] === 1 && !isLabel(line));
  return hasLoneWord && shareOf(lengths, (length) => length <= 2) > 0.6;
}

function firstSeparator(line: string): Separator | null {
  const unquoted = line.replace(/"[^"]*"/g, 'x');
  if (/^\s*\S+\t/.test(unquoted) && !/[,;|]/.test(unquoted.split('\t', 1).join())) return '\t';
  const text = withoutMarker(unquoted.replace(/^ +/, '').replace(/^(?=[\t;,|])/, 'x'));
  const found = /[\t;,|]|(?<=\S) {2,}(?=[^\s,;|=–—-])/.exec(text);
  const gloss = GLOSS_MARK.exec(text);
  if (gloss && !(found && found.index < gloss.index)) {
    const [head, tail] = [text.slice(0, gloss.index), text.slice(gloss.index + 1)];
    return isHeading(head) && /^(\s+\p{L}+){3,}$/u.test(tail) ? 'space' : 'none';
  }
  // A doubled space in the midst of a line of words is a slip, and no column.
  if (/^\S+ \S/.test(text) && !text.includes('   ') && isRunOfWords(text)) return 'space';
  if (found) return found[0].startsWith(' ') ? 'aligned' : (found[0] as Separator);
  if (isHeading(line)) return null;
  return /\S\s+\S/.test(text) ? 'space' : 'none';
}
