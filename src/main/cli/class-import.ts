import { parse } from 'node:path';
import { matchRegister, registerOf } from '@shared/classroom/names';
import { MAX_PUPILS, type Pupil } from '@shared/classroom/views';
import { type Choices, type RegisterPreview, ROLES_IN } from '@shared/library/import';
import { type Outcome, refuse, refuseInEnglish, succeed } from '@shared/outcome';
import { cleanText, counted, isBlankName, isSameName, MAX_TABLE_NAME_LENGTH } from '@shared/text';
import { type Register, takeRegister } from '@main/classroom/roster';
import { inWorker } from '@main/library/import/in-worker';
import { newId } from '@main/runtime/tokens';
import type { Database } from '@main/storage/database';
import { listClasses, readRoster, saveRoster } from '@main/storage/rosters';
import { readUpToLimit, reportSkipped } from './words-import';

export interface ClassFlags {
  dataDir: string;
  name?: string;
  dryRun?: boolean;
  columns?: string;
  sheet?: string;
  rename?: string[];
}

const ROLES = ROLES_IN.register;

/** Only names, or the news of the saved class, go to standard output. */
export async function importClass(path: string, flags: ClassFlags): Promise<Outcome> {
  const preview = await previewFile(path, flags);
  if (!preview.ok) return preview;
  const { layout, skipped, pupils } = preview.value;
  if (layout.isUnsure) return refuseInEnglish(askForLayout(preview.value, flags));
  skipped.forEach(reportSkipped);
  if (pupils.length === 0) return refuseInEnglish('No pupils’ names were found.');
  if (flags.dryRun) {
    console.log(pupils.map(({ name }) => name).join('\n'));
    return succeed(undefined);
  }

  const typed = flags.name ?? (path === '-' ? 'My class' : parse(path).name);
  const name = cleanText(typed, MAX_TABLE_NAME_LENGTH);
  if (isBlankName(name)) return refuse('room.classNeedsName');
  const { withDatabase } = await import('./data-folder');
  const added = withDatabase(flags.dataDir, (database) =>
    database.write(() => saveClass(database, name, pupils, flags.rename ?? [])),
  );
  if (!added.ok) return added;
  console.log(`Added ${counted(added.value, 'pupil')} to “${name}”.`);
  return succeed(undefined);
}

async function previewFile(path: string, flags: ClassFlags): Promise<Outcome<RegisterPreview>> {
  const columns = flags.columns
    ?.split(',')
    .map((typed) => ROLES.find((role) => role === typed.trim()));
  if (columns && !columns.every((role) => role !== undefined)) {
    return refuseInEnglish(`Each of --columns must be one of: ${ROLES.join(', ')}.`);
  }
  const bytes = await readUpToLimit(path);
  if (!bytes.ok) return bytes;
  const read = (choices: Choices): Promise<Outcome<RegisterPreview>> =>
    inWorker('previewRegister', [bytes.value, choices]);

  const guessed = await read({ columns });
  const wanted = flags.sheet;
  if (!guessed.ok || wanted === undefined) return guessed;
  const { sheets } = guessed.value;
  const named = sheets.findIndex((name) => isSameName(name, wanted));
  const sheet = named < 0 ? Number(wanted) - 1 : named;
  if (sheet in sheets) return read({ columns, sheet });
  return refuseInEnglish(['There is no such sheet. Use one of:', ...sheetFlags(sheets)].join('\n'));
}

function sheetFlags(sheets: string[]): string[] {
  return sheets.map((name, index) => `  --sheet ${index + 1}\t${cleanText(name, 40)}`);
}

function askForLayout({ sheets, layout, rows }: RegisterPreview, flags: ClassFlags): string {
  if (sheets.length > 1 && flags.sheet === undefined) {
    const question = 'It is not clear which sheet has the class. Run this again with one of:';
    return [question, ...sheetFlags(sheets)].join('\n');
  }
  const columns = layout.columns.map((_, column) => {
    const examples = rows.flatMap(({ cells }) => cells[column] || []).slice(0, 3);
    return `  Column ${column + 1}: ${cleanText(examples.join(', '), 70)}`;
  });
  return [
    'It is not clear which column has the first names.',
    ...columns,
    `Run this again with --columns, and for each column one of: ${ROLES.join(', ')}.`,
    `The best guess is --columns ${layout.columns.join(',')}`,
  ].join('\n');
}

/** Returns how many pupils are new. */
function saveClass(
  database: Database,
  name: string,
  listed: RegisterPreview['pupils'],
  answers: string[],
): Outcome<number> {
  const known = listClasses(database).find((each) => isSameName(each.name, name));
  const roster = (known && readRoster(database, known.id)) ?? { id: newId(), name, pupils: [] };
  const { pupils } = roster;
  const before = pupils.length;
  const register = registerOf(listed);
  const renames = renamesFor(pupils, register.names, answers);
  if (!renames.ok) return renames;
  const state = { pupils, claims: [], attendance: [] };
  const refusal = takeRegister(state, { ...register, renames: renames.value }, MAX_PUPILS);
  if (refusal) return refusal;
  saveRoster(database, roster);
  return succeed(pupils.length - before);
}

function renamesFor(
  pupils: Pupil[],
  names: string[],
  answers: string[],
): Outcome<Register['renames']> {
  const renames: Register['renames'] = {};
  for (const { pupil, names: fuller } of matchRegister(pupils, names).unsure) {
    const choices = [...fuller, pupil.name];
    const answerFor = (name: string): string => `${pupil.name}=${name}`;
    const chosen = choices.find((name) =>
      answers.some((each) => isSameName(each, answerFor(name))),
    );
    if (chosen === undefined) {
      const question = `Which is the ${pupil.name} that the class has? Run this again with one of:`;
      const lines = choices.map((name) => `  --rename "${answerFor(name)}"`);
      return refuseInEnglish(`${[question, ...lines].join('\n')}\t(none of them)`);
    }
    renames[pupil.id] = chosen === pupil.name ? null : chosen;
  }
  return succeed(renames);
}
