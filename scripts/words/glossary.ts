// The meanings in resources/words/<id>/meanings, each with an English gloss for learners.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LanguageId } from '@shared/languages';
import { ownFolder } from './sources';

const PART_OF_SPEECH =
  /^(noun|(ad)?verb|adjective|pronoun|determiner|preposition|conjunction|exclamation|number)$/;

export interface Entry {
  sense: { base: string; partOfSpeech: string; text: string; gloss: string };
  /** Forms that are written beside the base, as the language's rules would not find them. */
  forms: string[];
  /** In a `child-` file, and so in the vocabulary of the easiest bot. */
  forChild: boolean;
}

export function readGlossary(language: LanguageId): Entry[] {
  const folder = join(ownFolder(language), 'meanings');
  return readdirSync(folder)
    .sort()
    .flatMap((file) =>
      readFileSync(join(folder, file), 'utf8')
        .split(/\r?\n/)
        .filter((line) => line !== '' && !line.startsWith('#'))
        .map((line) => entryIn(line, language, file)),
    );
}

function entryIn(line: string, language: LanguageId, file: string): Entry {
  const [words = '', partOfSpeech = '', text, gloss, ...more] = line.split(' | ');
  const [base, ...forms] = words.split(' ');
  if (!base || !text || !gloss || more.length > 0 || !PART_OF_SPEECH.test(partOfSpeech)) {
    throw new Error(
      `resources/words/${language}/meanings/${file}: “${line}” is not “word | part | meaning | gloss”.`,
    );
  }
  return { sense: { base, partOfSpeech, text, gloss }, forms, forChild: file.startsWith('child-') };
}
