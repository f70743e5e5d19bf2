import { describe, expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '@shared/text';
import { readRoster } from '@renderer/features/classroom/teacher/roster-text';

describe('a pasted roster', () => {
  test.each([
    ['a name on each line', 'Ada\r\n\r\n Ben \nMary Jane\n', ['Ada', 'Ben', 'Mary Jane']],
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
  ])('may have %s', (_, text, names) => {
    expect(readRoster(text).names).toEqual(names);
  });

  test('lets the teacher say which of two bare columns is the surname', () => {
    const read = readRoster('King\tAda\nLi\tBen', { swapped: true });
    expect(read).toEqual({ names: ['Ada', 'Ben'], mayBeSwapped: true });
    expect(readRoster('Last\tFirst\nKing\tAda', { swapped: true }).names).toEqual(['Ada']);
  });

  test('keeps long namesakes apart within the length of a name', () => {
    const long = 'A'.repeat(MAX_NAME_LENGTH + 5);
    const { names } = readRoster(`${long}\n${long}`);
    expect(new Set(names).size).toBe(2);
    expect(names.map(({ length }) => length)).toEqual([MAX_NAME_LENGTH, MAX_NAME_LENGTH]);
  });
});

test.each(['Apellidos;Nombre', 'Nom;Prénom', 'Name;Vorname', 'Nachname;Vorname'])(
  'a register headed %s gives its first names',
  (headings) => {
    expect(readRoster(`${headings}\nRoy;Léa\nRuiz;Iván`).names).toEqual(['Léa', 'Iván']);
  },
);
