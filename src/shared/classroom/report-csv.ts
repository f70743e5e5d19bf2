import { csvText, type Field, localTime } from '@shared/csv';
import { t } from '@shared/i18n';
import { type LessonReport, reportOn } from './marking';
import type { ClassRecord } from './report';

/** Every lesson, with a row for each word that a pupil was dealt: a shape to sort, filter and pivot. */
export function reportCsv(record: ClassRecord): string {
  const columns = ['lesson', 'list', 'pupil', 'word', 'result', 'tried', 'helped'] as const;
  return csvText([
    columns.map((column) => t(`report.column.${column}`)),
    ...record.lessons.flatMap((lesson) => rowsOf(reportOn(record, lesson))),
  ]);
}

function rowsOf({ lesson, pupils }: LessonReport): Field[][] {
  return pupils
    .flatMap(({ results }) => results)
    .map(({ pupil, word, mark, tries, helped }) => [
      localTime(lesson.startedAt),
      lesson.listName,
      pupil.name,
      word.spelling,
      t(`report.mark.${mark}`),
      tries.join(', '),
      t(helped ? 'report.yes' : 'report.no'),
    ]);
}
