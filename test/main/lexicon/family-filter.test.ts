import { readFileSync } from 'node:fs';
import { cuss } from 'cuss';
import { LANGUAGE_IDS, type LanguageId } from '@shared/languages';
import { describe, expect, it } from 'vitest';
import { testLexicon } from '../../support/lexicon';
import { dictionaryWith, everyWordOf, list, listedOf } from './support';

const lexicon = testLexicon();
const RUDE = 'ass asses bitches dick fucking raped shitty niggers fags wanker dickheads';
const INNOCENT =
  'class grape dickens assess therapist cocktail peacock title spice raccoon snigger scrap ' +
  'saltwater shaggy cumin assassin analysis spicy prickly rapier cockpit titter tardy shatter ' +
  'gypsum squawk sextet oxymoron swanky';

describe('the family filter', () => {
  it('bars slurs and obscenities, inflected, compounded or on a host’s list', () => {
    const dictionary = dictionaryWith({}, [list('add', 'shitface')]);
    for (const word of `${RUDE} fuckwad shitface dumbass FÜCK`.split(' ')) {
      expect(dictionary.verdict(word), word).toEqual({
        status: 'barred',
        why: { code: 'verdict.offensive' },
      });
    }
  });

  it('bars what is made from a barred word, though no dictionary lists it', () => {
    const dictionary = dictionaryWith({});
    const made = 'twattish slutdom wankery dykier bulldykes gobshites shitgoblin pissweasel'.split(
      ' ',
    );
    expect(made.filter((word) => dictionary.verdict(word).status !== 'barred')).toEqual([]);
  });

  it('bars, or never offers, each of the collected cases', () => {
    const cases = readFileSync('test/fixtures/cases/filter.tsv', 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    const dictionary = dictionaryWith({ size: 'large' });
    const offered = new Set(everyWordOf(dictionary.offerableWords('all')));
    expect(cases).toHaveLength(12);
    for (const [word = '', expected = ''] of cases.map((line) => line.split('\t'))) {
      expect(offered.has(word), word).toBe(false);
      if (expected.startsWith('barred'))
        expect(dictionary.verdict(word).status, word).toBe('barred');
    }
  });

  it.each([
    ['proposition', /sex/],
    ['goose', /buttocks/],
    ['moon', /buttocks/],
    ['dug', /udder/],
    ['colored', /skin/],
    ['gypsy', /laborer|way of life/],
    ['igloo', /Eskimo/],
    ['headhunter', /savage/],
    ['abnormality', /retard/],
  ])('leaves the unfit sense of %s out', (word, unfit) => {
    expect(JSON.stringify(lexicon.define(word) ?? {})).not.toMatch(unfit);
  });

  it('allows them when it is off', () => {
    expect(listedOf(RUDE, dictionaryWith({ familyFilter: false }))).toBe(RUDE);
  });

  it('lets innocent words through', () => {
    expect(listedOf(INNOCENT)).toBe(INNOCENT);
  });

  it('never offers or defines one, even with the filter off and the word favoured', () => {
    const favoured = list('add', 'fuckwad shit', true);
    const dictionary = dictionaryWith({ size: 'large', familyFilter: false }, [favoured]);
    const offered = new Set(everyWordOf(dictionary.offerableWords('all')));
    const rated = Object.keys(cuss).filter((word) => cuss[word] === 2);
    const unwanted = [...RUDE.split(' '), 'fuckwad', 'penis', 'sexy', ...rated];
    expect(unwanted.filter((word) => offered.has(word))).toEqual([]);
    expect(INNOCENT.split(' ').filter((word) => !offered.has(word))).toEqual([]);
    expect(RUDE.split(' ').filter((word) => lexicon.define(word))).toEqual([]);
  });

  it.each([
    'Dick Head',
    'bigdick',
    'MrShitFace',
    'f u c k',
    'S.H.I.T',
    'sh1t',
    'a$$',
    'fuuuuck',
    'xXfuckerXx',
    'ass99',
    'Sam the Bitch',
    'shít',
    'Poo Head',
    'MrFartface',
    'p00py pants',
  ])('refuses the name %s', (name) => {
    expect(lexicon.isOffensiveName(name)).toBe(true);
  });

  it.each([
    'Dickens',
    'Scunthorpe',
    'Cassandra',
    'Class 4B',
    'Grape',
    'Hancock',
    'Amir Butt',
    'Wee Ling',
    'Dickson',
    'Titus',
    'Matsushita',
    'Josh It',
    'Ana L',
    'Nigel',
    'Cummings',
    'Cooney',
    'Dickie',
    'Room 455',
    'The Therapist',
    '李明',
    '',
  ])('allows the name %s', (name) => {
    expect(lexicon.isOffensiveName(name)).toBe(false);
  });
});

function casesIn(file: string) {
  const lines = readFileSync(`test/fixtures/cases/${file}`, 'utf8').trim().split('\n').slice(1);
  return lines.map((line) => line.split('\t') as [LanguageId, string, string]);
}

const statusOf = (word: string, language: LanguageId) =>
  dictionaryWith({ language }).verdict(word).status;

describe('the family filter in every language', () => {
  it.each(casesIn('names.tsv'))('judges the name in %s, %s', (language, name, expected) => {
    expect(lexicon.isOffensiveName(name, language)).toBe(expected === 'refuse');
  });

  it.each(casesIn('language-verdicts.tsv'))('judges the word in %s, %s', (language, word, ok) => {
    expect(statusOf(word, language)).toBe(ok === 'ok' ? 'listed' : 'barred');
  });

  it.each([
    ['penises', 'penes', 'pénis'],
    ['anus', 'ano', 'anus'],
    ['anal', 'anal', 'anale'],
    ['vaginas', 'vaginas', 'vagins'],
    ['masturbated', 'masturbaron', 'masturbait'],
    ['sodomised', 'sodomizó', 'sodomisait'],
    ['pornography', 'pornografía', 'pornographie'],
    ['orgies', 'orgías', 'orgies'],
    ['fellatio', 'felación', 'fellation'],
    ['dildos', 'dildos', 'godemichés'],
    ['paedophiles', 'pedófilos', 'pédophiles'],
    ['rapists', 'violadores', 'violeurs'],
    ['bastards', 'bastardos', 'bâtards'],
    ['pissed', 'meaba', 'pissait'],
    ['incest', 'incesto', 'inceste'],
    ['testicles', 'testículos', 'testicules'],
    ['ejaculated', 'eyaculó', 'éjaculait'],
    ['copulating', 'copulando', 'copulaient'],
  ])('bars %s, %s and %s alike', (en, es, fr) => {
    const statuses = [statusOf(en, 'en'), statusOf(es, 'es'), statusOf(fr, 'fr')];
    expect(statuses).toEqual(['barred', 'barred', 'barred']);
  });

  it.each([
    ['en', 'canal analysis annals organism peninsula'],
    ['es', 'anales viola violeta zorra meandro'],
    ['fr', 'violent violons violaçons analyse branlant godet'],
  ] as const)('lists their innocent neighbours in %s', (language, words) => {
    expect(listedOf(words, dictionaryWith({ language }))).toBe(words);
  });

  it.each(LANGUAGE_IDS)('stops any language’s taunts at a table in %s', (language) => {
    const names = (
      'Sam smells,samstinks,Ana apesta,Zizi,Big Butt,Connard,Gilipollas,H1tl3r,' +
      'Hittler,xxnazixx,p3nis123,f*ck,b i t c h,m.i.e.r.d.a,Ta_Gueule,nаzi,🖕,' +
      'f**k,ꜱʜɪᴛ,shitt,benisugly,Nobody likes Sam,Gros con,Léo pue,Putamadre'
    ).split(',');
    expect(names.filter((name) => !lexicon.isOffensiveName(name, language))).toEqual([]);
  });

  it.each(LANGUAGE_IDS)('passes real names at a table in %s', (language) => {
    const names =
      'Nazim,Nazir,Ignazio,Penélope,Aziz,Ana Le,Jodi,Lopes,Garcés,Chie,Adolfo,Marvin Gaye,Fatim,Viola N,' +
      'Mộng Lan,Dũng,Ming E,Merdan,Fionn,Harshit,Siriporn,**Mia**';
    expect(names.split(',').filter((name) => lexicon.isOffensiveName(name, language))).toEqual([]);
  });

  it('stops a word that is a name elsewhere only at its own language’s tables', () => {
    const tablesStopping = (name) => LANGUAGE_IDS.filter((id) => lexicon.isOffensiveName(name, id));
    expect(['Quim', 'Marica', 'Chris Pine'].map(tablesStopping)).toEqual([['en'], ['es'], ['fr']]);
  });
});
