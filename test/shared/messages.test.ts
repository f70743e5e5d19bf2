import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { type Message, message, partsOf, say, t } from '@shared/i18n';
import { ENGLISH } from '@shared/i18n/en';
import { isLocale } from '@shared/i18n/locales';
import { ROOT } from '../../scripts/lib/machine.js';
import { readBundles } from '../../scripts/messages/bundles';

const sources = ['src', 'scripts/messages']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(ROOT, folder, path),
    ),
  )
  .filter((path) => /\.(ts|vue)$/.test(path));
const folderOf = (path: string) => basename(dirname(path));
const isCatalogue = (path: string) => folderOf(path) === 'en' && basename(path) !== 'index.ts';
const isAnyCatalogue = (path: string) => isLocale(folderOf(path));

describe('the English catalogue', () => {
  it('is well-formed throughout', () => {
    for (const [code, pattern] of Object.entries(ENGLISH)) {
      expect(() => new IntlMessageFormat(pattern, 'en'), code).not.toThrow();
    }
  });

  it('has each code of each part, and has it once', async () => {
    const parts = await Promise.all(
      sources.filter(isCatalogue).map((path) => import(pathToFileURL(path).href)),
    );
    const codes = parts.flatMap((part) => Object.values<object>(part).flatMap(Object.keys));
    expect(codes.sort()).toEqual(Object.keys(ENGLISH).sort());
  });

  it('has no sentence that nothing says', () => {
    const code = sources
      .filter((path) => !isAnyCatalogue(path))
      .map((path) => readFileSync(path, 'utf8'))
      .join('\n');
    // Such as `level.${level}`.
    const builtCodes = [...code.matchAll(/`((?:[\w.-]|\$\{[^}]+\})+)`/g)]
      .map(([, template]) => template!.split(/\$\{[^}]+\}/))
      .filter((parts) => parts.length > 1 && /\w{3}/.test(parts.join('')))
      .map(
        (parts) =>
          new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('[\\w-]+')}$`),
      );
    const unused = Object.keys(ENGLISH).filter(
      (each) => !code.includes(`'${each}'`) && !builtCodes.some((built) => built.test(each)),
    );
    expect(unused).toEqual([]);
  });
});

it('gives a guest, from the start, every sentence that a table or a class can send', async () => {
  const { guest } = await readBundles('en');
  const senders = 'classroom engine games lexicon library/puzzles net runtime storage table'
    .split(' ')
    .map((folder) => join(ROOT, 'src/main', folder))
    .concat(['games', 'library', 'protocol'].map((folder) => join(ROOT, 'src/shared', folder)));
  const code = sources
    .filter((path) => senders.some((folder) => path.startsWith(folder)))
    .filter((path) => !isAnyCatalogue(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const sent = Object.keys(ENGLISH).filter((each) => code.includes(`'${each}'`));
  expect(sent).toContain('refused.hostOnly');
  expect(sent.filter((each) => !(each in guest))).toEqual([]);
});

describe('a message', () => {
  it('counts in the singular and the plural, and groups thousands', () => {
    expect([0, 1, 2500].map((count) => t('words', { count }))).toEqual([
      '0 words',
      '1 word',
      '2,500 words',
    ]);
  });

  it('keeps a user’s text as text', () => {
    const text = "<strong>{count}</strong> it's";
    expect(partsOf(message('text', { text }))).toEqual([{ text }]);
  });

  it('tells a tag from a value of the same name', () => {
    expect(partsOf(message('log.refused', { word: 'ZOD' }))).toEqual([
      { tag: 'word', text: 'ZOD' },
      { text: ' was not allowed.' },
    ]);
  });

  it('reads out lists and other messages', () => {
    const text = ['Ana', 'Ben', message('cards', { count: 1 })];
    expect(say(message('text', { text }))).toBe('Ana, Ben and 1 card');
  });

  it.each([
    ['a newer host, whose code we lack', { code: 'refused.tomorrow' }],
    ['a host whose values do not fit our sentence', { code: 'cards', values: {} }],
    ['a host that names one of Object’s own fields', { code: 'constructor' }],
  ])('from %s asks for an update', (_, why) => {
    expect(say(why as Message)).toBe('Update Wordtable to read this message.');
  });
});
