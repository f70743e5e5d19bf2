import { csvText, type Field, localTime } from '@shared/csv';
import { t } from '@shared/i18n';
import { type LessonReport, reportOn } from './marking';
import type { ClassRecord } from './report';

const COLUMNS = [
  'lesson',
  'list',
  'pupil',
  'word',
  'result',
  'tried',
  'helped',
  'attempts',
] as const;

/** Every lesson, with a row for each word that a pupil was dealt: a shape to sort, filter and pivot. */
export function reportCsv(record: ClassRecord): string {
  return csvText([
    COLUMNS.map((column) => t(`report.column.${column}`)),
    ...record.lessons.flatMap((lesson) => rowsOf(reportOn(record, lesson))),
  ]);
}

function rowsOf({ lesson, pupils }: LessonReport): Field[][] {
  return pupils.flatMap(({ listName, results }) =>
    results.map(({ pupil, word, mark, tries, helped, attempts }) => [
      localTime(lesson.startedAt),
      listName,
      pupil.name,
      word.spelling,
      t(`report.mark.${mark}`),
      tries.join(', '),
      t(helped ? 'report.yes' : 'report.no'),
      attempts,
    ]),
  );
}
