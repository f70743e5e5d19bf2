import { join } from 'node:path';
import { writeFileSync, mkdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { cataloguePath, chooseLocale, LOCALE_IDS, regionalTag } from '@shared/i18n/locales';
import { catalogueOf, message, sayIn, t } from '@shared/i18n';
import { setHostLocale, t as hostT } from '@main/host-locale';
import { compareCatalogues, faultsOf } from '../../scripts/messages/compare';
import { readBundles } from '../../scripts/messages/bundles';
import { readParts } from '../../scripts/messages/parts';
import { tempFolder } from '../support/temp-folder';

describe('a translation', () => {
  it.each(LOCALE_IDS.filter((id) => id !== 'en'))(
    'into %s has every sentence, with the same values',
    async (locale) => {
      expect(compareCatalogues(await readParts('en'), await readParts(locale), locale)).toEqual([]);
    },
  );

  it.each([
    ['{name} won', 'Gewonnen', 'lacks {name}'],
    ['<word>{word}</word>', '{word}', 'lacks <word>'],
    ['Won', '{name} gewinnt', 'has {name}'],
    ['{name} won', '{name gewinnt', 'is not well-formed'],
    ['{name} won', "d'{name}", 'straight apostrophe'],
  ])('of “%s” as “%s” is caught', (english, translated, fault) => {
    expect(faultsOf(english, translated, 'de').join()).toContain(fault);
  });

  it('counts, groups digits and joins lists in its own way', async () => {
    const french = catalogueOf('fr', 'fr-FR', (await readBundles('fr')).guest);
    const text = [0, 2500].map((count) => message('words', { count }));
    expect(sayIn(french, message('text', { text })).replace(/\s/g, ' ')).toBe(
      '0 mot et 2 500 mots',
    );
  });
});

it.each([
  [['es-MX', 'en-US'], 'es', 'es-MX'],
  [['it-IT', 'de', 'fr-CH'], 'de', 'de-DE'],
  [['fr_CA'], 'fr', 'fr-FR'],
  [['ja', 'constructor'], 'en', 'en-GB'],
  [[], 'en', 'en-GB'],
] as const)('a system that asks for %j reads %s', (wanted, locale, tag) => {
  expect(chooseLocale(wanted)).toBe(locale);
  expect(regionalTag(locale, wanted)).toBe(tag);
});

it('keeps the command in English while the host’s own screen is in German', async () => {
  const pageDir = tempFolder();
  mkdirSync(join(pageDir, 'messages'));
  const { whole } = await readBundles('de');
  writeFileSync(join(pageDir, cataloguePath('de', 'whole')), JSON.stringify(whole));
  setHostLocale(pageDir, 'de', 'de-DE');
  expect(hostT('cards', { count: 2 })).toBe('2 Karten');
  expect(t('cards', { count: 2 })).toBe('2 cards');
});
