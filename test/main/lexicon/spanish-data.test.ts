import { describe, expect, it } from 'vitest';
import { TAG } from '@main/lexicon/data-format';
import { VOCABULARIES } from '@main/lexicon/types';
import { openWordData } from '@main/lexicon/word-data';
import { LANGUAGES } from '@shared/languages';
import { readGlossary } from '../../../scripts/words/glossary';
import { ownListsOf } from '../../../scripts/words/own-lists';
import { WORDS_DIR } from '../../../scripts/words/sources';

const spanish = LANGUAGES.es;
const data = openWordData(WORDS_DIR, 'es');
const { words, tags } = data.standard();

const split = (text) => text.split(' ');
const isListed = (spelling) => words.has(spanish.fold(spelling));
const tagsOf = (spelling) => tags[words.rowOf(spanish.fold(spelling))];
const vocabularyOf = (spelling) => VOCABULARIES[tagsOf(spelling) & TAG.vocabulary];
const isOffensive = (spelling) => data.filter().isOffensive(spanish.fold(spelling));

function wordsWhere(volume, test) {
  const found = [];
  for (let row = 0; row < volume.words.size; row++) {
    if (test(row)) found.push(volume.words.at(row));
  }
  return found;
}

const childWords = wordsWhere(data.standard(), (row) => (tags[row] & TAG.vocabulary) === 0);

describe('the Spanish words', () => {
  it('count inflections, joined pronouns and the words of the Americas', () => {
    const fair =
      'lápices jóvenes comiéramos anduviste dámelo mírame palta elote chiles tenés chequé';
    expect(split(fair).filter((word) => !isListed(word))).toEqual([]);
  });

  it('count diminutives, superlatives, feminines and new words', () => {
    const fair =
      'lucecitas cochecito leoncito cafecito banquito tacita puertecita perrita agüita riquísimas ' +
      'larguísimo felicísimo amabilísima boxeadora plomeras chateamos videollamada reciclables';
    expect(split(fair).filter((word) => !isListed(word))).toEqual([]);
  });

  it('count no ending that is wrongly joined', () => {
    const junk = 'florecito pezito bancito cafcito leonecito pizcita ricísimo amablísimo enerito';
    expect(split(junk).filter(isListed)).toEqual([]);
  });

  it('leave out names and abbreviations, even from Large', () => {
    const unfair = split('madrid méxico carlos rusia etc km sra srta dpto onu').map(spanish.fold);
    expect(unfair.filter((word) => words.has(word) || data.extra().words.has(word))).toEqual([]);
    expect(['madrid', 'onu'].map(data.whyExcluded)).toEqual(['name', 'acronym']);
  });

  it('have no short word that was not gone through', () => {
    const short = ownListsOf('es')('short');
    const judged = new Set(['standard', 'large'].flatMap(short.words).map(spanish.fold));
    const built = [data.standard(), data.extra()].flatMap((volume) =>
      wordsWhere(volume, (row) => volume.words.lengthAt(row) <= 3),
    );
    expect(new Set(built)).toEqual(judged);
  });

  it('show the commonest true spelling, where it differs', () => {
    expect(split('arbol pinguino cancion comiamos ñandu').map(data.spellingOf)).toEqual(
      split('árbol pingüino canción comíamos ñandú'),
    );
    for (const word of split('año casa el canciones zzzz')) {
      expect(data.spellingOf(word)).toBeUndefined();
    }
  });

  it('are sorted by how well they are known', () => {
    expect(split('gatos comí gobierno ardillas bostezaban comiereis').map(vocabularyOf)).toEqual(
      split('child child everyday child common all'),
    );
  });
});

describe('the Spanish family filter', () => {
  it('refuses obscenities and their inflections', () => {
    const rude = 'ano anos putas jodiendo jódete cagaron chingaste pendejas gilipollas hijodeputa';
    expect(split(rude).filter((word) => !isOffensive(word))).toEqual([]);
    expect(tagsOf('ano') & TAG.offensive).toBe(TAG.offensive);
  });

  it('spares innocent words that look like them', () => {
    const innocent =
      'año años cono computadora disputa reputa cálculo pollo fuelle follaje tortillera';
    expect(split(innocent).filter(isOffensive)).toEqual([]);
  });

  it('allows a word that is rude only in some countries, but never suggests it', () => {
    for (const word of split('coger cogió concha')) {
      expect(tagsOf(word) & (TAG.offensive | TAG.delicate)).toBe(TAG.delicate);
    }
  });
});

describe('the child’s Spanish', () => {
  it('holds every form that the meanings name, fit to be suggested', () => {
    const named = readGlossary('es').flatMap(({ sense, forms }) => [sense.base, ...forms]);
    expect(named.filter((word) => tagsOf(word) !== 0)).toEqual([]);
  });

  it('has a meaning and a gloss for every word', () => {
    expect(childWords.length).toBeGreaterThan(3000);
    expect(childWords.filter((word) => !data.sensesOf(word)[0]?.gloss)).toEqual([]);
  });

  it('has words that begin with every letter', () => {
    expect(new Set(childWords.map((word) => word[0]))).toEqual(new Set(spanish.alphabet));
  });

  it('explains a form by its base, and each spelling of a folded word', () => {
    const bases = (word) => data.sensesOf(word).map(({ base }) => base);
    expect(bases('tuvieron')).toEqual(['tener']);
    expect(bases('fue')).toEqual(['ser', 'ir']);
    expect(bases('papa')).toEqual(['papá', 'papa']);
    expect(bases('ano')).toEqual([]);
    expect(data.sensesOf('años')[0].gloss).toBe('year');
  });
});
