import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageSection } from '../../scripts/build/licences';
import { ROOT } from '../../scripts/lib/machine.js';

test.each(['isarray', 'sirv', '@polka/url'])('%s, published with no notice, gets one', (name) => {
  expect(packageSection(join(ROOT, 'node_modules', name))).toMatch(/Copyright \(c\).*Permission/s);
});

test.each([
  ['no licence file', null],
  ['no permission', 'Copyright (c) 2030 The authors'],
  ['no copyright', 'Permission is hereby granted, if the above\ncopyright notice is kept.'],
])('a package with %s stops the build', (_, terms) => {
  const folder = mkdtempSync(join(tmpdir(), 'wordtable-licence-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{"name":"bare","version":"1.0.0","license":"MIT"}');
  if (terms) writeFileSync(join(folder, 'LICENSE'), terms);
  expect(() => packageSection(folder)).toThrow('Add resources/licences/bare.txt');
});

test.each([
  ['en', ['WordNet 3.1 Copyright 2011', 'en.wikipedia.org', 'licenses/by-sa/4.0']],
  ['es', ['Shutterstock', 'licenses/by/4.0', 'opendatacommons.org/licenses/by/1-0']],
  ['fr', ['fr.wiktionary.org', 'licenses/by-sa/4.0', 'opendatacommons.org/licenses/by/1-0']],
])('the %s words credit the sources that their packages draw on', (language, credits) => {
  const notice = readFileSync(join(ROOT, 'out/words', language, 'LICENCES.txt'), 'utf8');
  expect(credits.filter((credit) => !notice.includes(credit))).toEqual([]);
});
