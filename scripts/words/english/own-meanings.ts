import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Meaning } from '@shared/languages/words';
import { OWN_LISTS_DIR, readOwnList } from './sources';

export type ShownSense = Meaning['senses'][number];

const FOLDER = join(OWN_LISTS_DIR, 'meanings');
const PART_OF_SPEECH =
  /^(noun|(helping |ad)?verb|adjective|pronoun|determiner|preposition|conjunction|exclamation|number)$/;

/** The children's dictionary: each word's senses, best known first. */
export function readOwnMeanings(): Map<string, ShownSense[]> {
  const written = readdirSync(FOLDER).flatMap((file) =>
    readFileSync(join(FOLDER, file), 'utf8')
      .split(/\r?\n/)
      .filter((line) => line !== '' && !line.startsWith('#'))
      .flatMap((line) => sensesIn(line, file)),
  );
  const abbreviations = [...readOwnList('abbreviations').entries('abbreviations')].map(
    ([base, text]) => ({ base, partOfSpeech: 'abbreviation', text: `short for ${text}` }),
  );
  const meanings = new Map<string, ShownSense[]>();
  for (const sense of [...written, ...abbreviations]) {
    meanings.set(sense.base, [...(meanings.get(sense.base) ?? []), sense]);
  }
  return meanings;
}

/** Reads `spellings | part of speech | meaning | example`, where the example may be left out. */
function sensesIn(line: string, file: string): ShownSense[] {
  const [spellings = '', partOfSpeech = '', text, example] = line.split(' | ');
  if (!text || !PART_OF_SPEECH.test(partOfSpeech) || example?.includes('~') === false) {
    throw new Error(
      `resources/words/en/meanings/${file}: “${line}” is not “word | part | meaning | example with ~”.`,
    );
  }
  return spellings.split(' ').map((base) => ({
    base,
    partOfSpeech,
    text,
    ...(example && { example: filledIn(example, base) }),
  }));
}

function filledIn(example: string, word: string): string {
  const beginsSentence = /(^|[.!?] |“)~/.test(example);
  return example.replace('~', beginsSentence ? word.charAt(0).toUpperCase() + word.slice(1) : word);
}
