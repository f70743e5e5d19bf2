import { localeTag, t } from '@shared/i18n';
import { type Tally, tried } from '@shared/classroom/marking';
import type { LessonRecord } from '@shared/classroom/report';
import type { ArchivedYear } from '@shared/classroom/views';
import { dayOf } from '@renderer/table/score/sheet-reading';

export function lessonName({
  startedAt,
  listName,
  groupLists = [],
}: Pick<LessonRecord, 'startedAt' | 'listName' | 'groupLists'>): string {
  const when = new Date(startedAt).toLocaleString(localeTag(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const lists = [listName, ...groupLists.map(({ name }) => name)].filter(Boolean).join(' · ');
  return t('report.lessonName', { when, list: lists || t('report.noList') });
}

export function yearName({ endedAt }: ArchivedYear): string {
  return t('years.until', { when: dayOf(endedAt) });
}

/** "14 Mar". */
export function shortDay({ startedAt }: LessonRecord): string {
  return new Date(startedAt).toLocaleDateString(localeTag(), { day: 'numeric', month: 'short' });
}

/** "3 of 5" were right first time. Empty if nothing was tried. */
export function firstTimeOutOf(tally: Tally): string {
  const whole = tried(tally);
  return whole > 0 ? t('report.outOf', { part: tally['first-time'], whole }) : '';
}
