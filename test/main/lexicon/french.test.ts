import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { TAG } from '@main/lexicon/data-format';
import { VOCABULARIES } from '@main/lexicon/types';
import { openWordData } from '@main/lexicon/word-data';
import { LANGUAGES } from '@shared/languages';
import { readGlossary } from '../../../scripts/words/glossary';
import { WORDS_DIR } from '../../../scripts/words/sources';

const { fold } = LANGUAGES.fr;
const data = openWordData(WORDS_DIR, 'fr');
const { words, tags } = data.standard();

const tagsOf = (spelling: string) => tags[words.rowOf(fold(spelling))];
const isListed = (spelling: string) => tagsOf(spelling) !== undefined;
const hasTag = (tag: number) => (spelling: string) => Boolean(tagsOf(spelling)! & tag);
const vocabularyOf = (spelling: string) => VOCABULARIES[tagsOf(spelling)! & TAG.vocabulary];
const failing = (list: string, test: (word: string) => boolean) =>
  list.split(' ').filter((word) => !test(word));

const childWords = [...tags.keys()]
  .filter((row) => (tags[row]! & TAG.vocabulary) === VOCABULARIES.indexOf('child'))
  .map((row) => words.at(row));

describe('the French words', () => {
  it.each([
    ['inflections', 'chevaux yeux belles mangeons irai fûmes finissiez peintes calories'],
    ['short words', 'an or eu va os nez zoo été dû'],
    ['spellings of 1990, and older ones', 'ognon oignon nénufar nénuphar weekend ruissèle'],
    ['today’s words', 'smartphone cliquer covoiturage wifi kilomètre'],
  ])('have %s', (_, list) => {
    expect(failing(list, isListed)).toEqual([]);
  });

  it('leave out names, symbols and pieces of words', () => {
    const list = 'france paul km kg etc qu jusqu aujourd hui leau quil peutêtre';
    expect(list.split(' ').filter(isListed)).toEqual([]);
    expect(['france', 'jusqu', 'sncf'].map(data.whyExcluded)).toEqual([
      'name',
      'contraction',
      'acronym',
    ]);
  });

  it('show their true spellings', () => {
    const list = 'cœur œufs sœur été garçon forêt naïf côté noël';
    expect(failing(list, (word) => data.spellingOf(fold(word)) === word)).toEqual([]);
    expect(data.spellingOf('mais')).toBeUndefined();
  });

  it('are ranked by everyday speech', () => {
    expect(['chevaux', 'police', 'toboggan', 'mangeassions'].map(vocabularyOf)).toEqual(
      VOCABULARIES,
    );
  });

  it('give every word of the easy bot a meaning and a gloss', () => {
    const isExplained = (word: string) => data.sensesOf(word).some((each) => each.gloss);
    expect(childWords.length).toBeGreaterThan(2500);
    expect(childWords.filter((word) => !isExplained(word))).toEqual([]);
    expect(data.sensesOf('irai')[0]).toMatchObject({ base: 'aller', gloss: 'to go' });
    expect(data.sensesOf('vins')).toEqual([]);
  });

  it('let the easy bot play every word of its list, and start with any letter', () => {
    const bases = readGlossary('fr').map(({ sense }) => sense.base);
    expect(bases.filter((base) => !isListed(base))).toEqual([]);
    expect(new Set(childWords.map((word) => word[0])).size).toBe(26);
  });

  it('mark obscenities with their forms, and no everyday word', () => {
    const isOffensive = hasTag(TAG.offensive);
    expect(failing('merde emmerdez connes enculés putes chiait foutue', isOffensive)).toEqual([]);
    const innocent = 'baiser fous cône député constata tapisser piñata salopette habite culotte';
    expect(failing(innocent, (word) => isListed(word) && !isOffensive(word))).toEqual([]);
    expect(failing('chatte sexe viole', hasTag(TAG.delicate))).toEqual([]);
  });

  it('ship with their licences', () => {
    const licences = readFileSync(join(WORDS_DIR, 'fr/LICENCES.txt'), 'utf8');
    expect(licences).toContain('Mozilla Public License Version 2.0');
    expect(licences).toContain('Open Data Commons Attribution');
  });
});
