import { z } from 'zod';
import type { Message } from '@shared/i18n';
import { WORD_LIST_USES, type WordListSummary } from '@shared/languages/words';
import { COLUMN_ROLES, type ListPreview, type RegisterPreview } from '@shared/library/import';
import type { ListPage } from '@shared/library/list-entry';
import type { Country, SchemeWeek } from '@shared/library/ready-made';
import { call, id, language, name, once } from './call';
import { piece } from './files';

/** Too long a text is the host's slip, to be refused in words, so this is only a bound. */
const typing = z.string().max(100_000);
const use = z.enum(WORD_LIST_USES);
const choices = z.object({
  sheet: z.number().int().min(0).optional(),
  columns: z.array(z.enum(COLUMN_ROLES)).optional(),
  rows: z.record(z.string().regex(/^\d+$/), z.boolean()).optional(),
  clues: z.record(typing, typing).optional(),
});

export const WORD_LIST_CALLS = {
  'word-lists': call<{ lists: WordListSummary[]; problems: Message[] }>()('host', {}),
  /** A school year's weeks. Not for a guest, who may be about to spell them. */
  'ready-made-lists': call<Record<Country, SchemeWeek[]>>()('teacher', { year: z.number().int() }),
  /** The first words of a list that have `search` in them. */
  'find-in-list': call<ListPage>()('host', { listId: id, search: typing }),
  /** Adds a word, or puts it in the place of the word `replacing`. */
  'put-word': once(
    call<WordListSummary>()('host', {
      listId: id,
      spelling: typing,
      note: typing,
      ownClue: typing.optional(),
      replacing: typing.optional(),
    }),
  ),
  'remove-word': once(call<WordListSummary>()('host', { listId: id, word: typing })),
  'change-list': call<WordListSummary>()('host', { listId: id, name, use, favoured: z.boolean() }),
  'remove-list': once(call()('host', { listId: id })),

  'send-list-piece': call()('teacher', piece),
  /** Reads the file that was sent. Nothing is saved yet. */
  'preview-list': call<ListPreview>()('teacher', {
    fileId: id,
    choices: choices.optional(),
    language,
  }),
  /** Reads the file that was sent as a class's register. */
  'preview-register': call<RegisterPreview>()('teacher', {
    fileId: id,
    choices: choices.optional(),
  }),
  /** Saves the previewed words as a new list: a spelling list, unless told otherwise. */
  'save-list': call<WordListSummary>()('teacher', {
    fileId: id,
    name,
    use: use.optional(),
    favoured: z.boolean().optional(),
  }),
  'cancel-list': call()('teacher', { fileId: id }),
};
