import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Choices } from '@shared/library/import';
import { MAX_NAME_LENGTH } from '@shared/text';
import { previewRegister } from '@main/library/import/register';

const FIXTURES = 'test/fixtures/registers';

const read = (text: string, choices?: Choices) => previewRegister({ kind: 'text', text }, choices);
const namesIn = (text: string, choices?: Choices) =>
  read(text, choices).pupils.map(({ name }) => name);

test.each(readdirSync(FIXTURES).filter((file) => !file.endsWith('.expected')))(
  '%s is read with no question',
  (file) => {
    const text = readFileSync(`${FIXTURES}/${file}`, 'utf8');
    const expected = readFileSync(`${FIXTURES}/${file.replace(/\w+$/, 'expected')}`, 'utf8');
    expect(namesIn(text)).toEqual(expected.trim().split(/\r?\n/));
    expect(read(text).layout.isUnsure).toBe(false);
  },
);

describe('a register', () => {
  test.each([
    ['a name on each line', 'Ada\r\n\r\n Ben \nMary Jane\n', ['Ada', 'Ben', 'Mary Jane']],
    ['fillers that print as a gap', 'Ada\u2800\n\u3164\nBen\u00ad', ['Ada', 'Ben']],
    ['one line', 'Ada, Ben,Cy', ['Ada', 'Ben', 'Cy']],
    ['a numbered list', '1. Ada\n2) Ben\n- Cy', ['Ada', 'Ben', 'Cy']],
    ['a heading', 'Pupil’s name\nAda\nChristian', ['Ada', 'Christian']],
    ['surnames in a second column', 'Ada\tKing\nZoë\tO’Neil', ['Ada', 'Zoë']],
    ['surnames first, by heading', 'Surname\tForename\nKing\tAda\nLi\tBen', ['Ada', 'Ben']],
    ['a title above the headings', 'Class 4B\t\nNo.\tName\n1\tAda\n2\tBen', ['Ada', 'Ben']],
    ['other columns', '17\tF\tAda\t1/2/2018\n18\tM\tBen\t3/4/2018', ['Ada', 'Ben']],
    ['whole names', 'Ada King\nBen van Dijk\nCy Li', ['Ada', 'Ben', 'Cy']],
    ['a register’s order', 'King, Ada\nLi, Mary Jane', ['Ada', 'Mary Jane']],
    ['a CSV file', 'Student,Email\n"King, Ada",a@x.test\n"Li, Ben",b@x.test', ['Ada', 'Ben']],
    ['semicolons', 'first_name;last_name\nAda;King\nBen;Li', ['Ada', 'Ben']],
    ['one whole name, typed', 'Sam Jones', ['Sam Jones']],
    ['two Sams', 'Sam\tBell\nSam\tKhan\nAda\tKing', ['Sam B', 'Sam K', 'Ada']],
    ['two Sams with one initial', 'Sam Bell\nSam Brown\nAda King', ['Sam Be', 'Sam Br', 'Ada']],
    ['two Sams and no surnames', 'Sam\nAda\nsam', ['Sam', 'Ada', 'sam 2']],
    ['nothing', ' \n\t\n', []],
    ['twins in name', 'Sam Bell\nSam Bell\nAda King', ['Sam', 'Ada']],
    ['two children of one name', 'Name\tNo\nSam Bell\t1\nSam Bell\t2', ['Sam', 'Sam 2']],
    ['a two-part name', 'Mary Jane Orr\nBen James Li\nCy Li', ['Mary Jane', 'Ben', 'Cy']],
    ['a nickname', 'Alexandra (Lexi) Orr\nBen Li (EAL)\nCy Li (Red)', ['Lexi', 'Ben', 'Cy']],
    ['surnames first, with no comma', 'Orr Ada\nLi Ben\nRoy Léa', ['Ada', 'Ben', 'Léa']],
    ['some preferred names', 'Name\tKnown as\nAda Orr\t\nBenedict Li\tBen', ['Ada', 'Ben']],
    ['parents', 'Parent first name\tFirst name\nJo\tAda\nAl\tBen', ['Ada', 'Ben']],
    ['a pupil called Last', 'Ada\tOrr\nBen\tLast\nZoe\tLi', ['Ada', 'Ben', 'Zoe']],
    ['surnames that are words', 'Ada Page\nBen Points\nZoe Herr', ['Ada', 'Ben', 'Zoe']],
  ])('may have %s', (_, text, names) => {
    expect(namesIn(text)).toEqual(names);
  });

  test.each(['Apellidos;Nombre', 'Nom;Prénom', 'Name;Vorname', 'Nachname;Vorname', 'Last;First'])(
    'headed %s gives its first names',
    (headings) => {
      expect(namesIn(`${headings}\nRoy;Léa\nRuiz;Iván`)).toEqual(['Léa', 'Iván']);
    },
  );

  test('is asked about when either column could be the surnames', () => {
    const text = 'Orr\tTeodric\nLi\tBrannoch';
    expect(read(text).layout.isUnsure).toBe(true);
    expect(namesIn(text, { columns: ['surname', 'first-name'] })).toEqual(['Teodric', 'Brannoch']);
  });

  test('is asked about when two sheets hold classes', () => {
    const sheets = ['Ada', 'Ben'].map((name) => ({ name, rows: [['Name'], [name]] }));
    expect(previewRegister({ kind: 'sheets', sheets }).layout.isUnsure).toBe(true);
    expect(previewRegister({ kind: 'sheets', sheets }, { sheet: 1 })).toMatchObject({
      layout: { isUnsure: false },
      pupils: [{ name: 'Ben' }],
    });
  });

  test.each(['Name\tSpelling group\n', ''])('keeps a column of groups, under %j', (headings) => {
    const { pupils } = read(`${headings}Ada\tRed\nBen\tBlue\nCy\tRed\nDi\tBlue`);
    expect(pupils.map(({ group }) => group)).toEqual(['Red', 'Blue', 'Red', 'Blue']);
  });

  test('lists the rows that it leaves out, and the teacher can overrule it', () => {
    const text = 'Name\nAda\n\nBen\nTotal';
    expect(read(text).skipped).toEqual([
      { reason: 'heading', count: 1, examples: [{ line: 1, text: 'Name' }] },
      { reason: 'nameless', count: 1, examples: [{ line: 5, text: 'Total' }] },
    ]);
    expect(namesIn(text, { rows: { 1: false, 4: true } })).toEqual(['Ben', 'Total']);
  });

  test('keeps long namesakes apart within the length of a name', () => {
    const long = 'A'.repeat(MAX_NAME_LENGTH + 5);
    const names = namesIn(`${long}\n${long}`);
    expect(new Set(names).size).toBe(2);
    expect(names.map(({ length }) => length)).toEqual([MAX_NAME_LENGTH, MAX_NAME_LENGTH]);
  });
});

test('a document’s heading is no pupil, and its mark is never shown or kept', () => {
  const text = '# Willow\nAna\nBen\nCleo';
  expect(namesIn(text)).toEqual(['Ana', 'Ben', 'Cleo']);
  expect(read(text).skipped).toMatchObject([{ reason: 'heading', examples: [{ text: 'Willow' }] }]);
  expect(namesIn(text, { rows: { 0: true } })).toEqual(['Willow', 'Ana', 'Ben', 'Cleo']);
});
