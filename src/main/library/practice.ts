import type { ArgsOf } from '@shared/api';
import type { Card } from '@shared/games/cards';
import { type Language, languageIn } from '@shared/languages';
import { clueFor, hiding } from '@shared/languages/clue';
import { markAfter, wasSpelled } from '@shared/languages/marks';
import type { SpellingWord } from '@shared/languages/spelling';
import { listWordOf } from '@shared/library/list-entry';
import { itemAt } from '@shared/lists';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import {
  MOST_TRIES,
  type Practice,
  type PracticeAnswer,
  type Stage,
} from '@shared/spelling/practice';
import { nextIn } from '@shared/spelling/sitting';
import { slipOf } from '@shared/spelling/slips';
import {
  isJustSecure,
  isSecure,
  stageOf,
  type Standing,
  standingAfter,
} from '@shared/spelling/standing';
import { cardsWithDecoys } from '@main/engine/decoys';
import { type HasRandom, shuffled } from '@main/engine/random';
import type { Practiser } from '@main/runtime/ports';
import { newId } from '@main/runtime/tokens';
import type { Database } from '@main/storage/database';
import { saveAttempt } from '@main/storage/lessons';
import { type Go, goesInLesson, goesOn, readGo, saveHomeGo } from '@main/storage/practice';
import { settleStandings, standingsOf, wordsOwed } from '@main/storage/standings';

// Practice, which is the same at home and in a class. Call these inside `write`.

/** In a day, so that old words never crowd out the list. */
const MOST_FROM_OTHER_LISTS = 8;

export interface PracticeContext extends HasRandom {
  database: Database;
  today: string;
}

/** The words that may be asked today, how each stands, and today's goes in practice. */
interface Ground {
  words: SpellingWord[];
  standings: Map<string, Standing>;
  goes: Go[];
}

function groundOf({ database, today }: PracticeContext, practiser: Practiser): Ground {
  const { personId, list, lesson } = practiser;
  const language = languageIn(list).id;
  const isTodays = (go: Go): boolean =>
    go.at === 'practice' && go.day === today && go.language === language;

  if (lesson && !lesson.isOwnDevice) {
    const all = goesInLesson(database, personId, lesson.id);
    const standings = new Map<string, Standing>();
    for (const { word } of list.words) {
      const standing = standingAfter(all.filter((go) => go.word === word));
      if (standing) standings.set(word, standing);
    }
    return { words: list.words, standings, goes: all.filter(isTodays) };
  }

  settleStandings(database, personId);
  const goes = goesOn(database, personId, today).filter(isTodays);
  const listed = new Set(list.words.map(({ word }) => word));
  const begun = [...new Set([...listed, ...goes.map(({ word }) => word)])];
  const known = standingsOf(database, personId, language, begun);
  const most = Math.max(0, MOST_FROM_OTHER_LISTS - (begun.length - listed.size));
  known.push(...wordsOwed(database, personId, language, { today, except: begun, most }));
  return {
    words: [
      ...list.words,
      ...known.map(({ asked }) => asked).filter(({ word }) => !listed.has(word)),
    ],
    standings: new Map(known.map((each) => [each.asked.word, each])),
    goes,
  };
}

function everyCard({ alphabet }: Language): string[] {
  return [...alphabet, "'"];
}

function cardsFor(word: string, stage: Stage, source: HasRandom, language: Language): Card[] {
  if (stage === 'decoys') return cardsWithDecoys(word, source, language);
  const letters = stage === 'own' ? jumbled(word, source) : everyCard(language);
  return letters.map((letter, id) => ({ id, letter }));
}

function jumbled(word: string, source: HasRandom): string[] {
  const letters = shuffled(source, [...word]);
  return letters.join('') === word ? [...word.slice(1), word.charAt(0)] : letters;
}

export function nextQuestion(context: PracticeContext, practiser: Practiser): Practice {
  return practiceOn(context, practiser, groundOf(context, practiser));
}

/** A room knows whose a go is by the end of its key. */
function keyOf(questionId: string, word: string, { personId }: Practiser): string {
  return [questionId, word, personId].join('/');
}

/** The latest go, with its question's id, if it was left unfinished and can be carried on here. */
function openGo(
  { database }: PracticeContext,
  practiser: Practiser,
  { goes, words }: Ground,
): (Go & { id: string }) | undefined {
  const go = goes.at(-1);
  if (!go || wasSpelled(go) || !words.some(({ word }) => word === go.word)) return undefined;
  const [id = ''] = go.key.split('/');
  const here = readGo(database, practiser.lesson?.id ?? null, keyOf(id, go.word, practiser));
  return here && { ...here, id };
}

function practiceOn(context: PracticeContext, practiser: Practiser, ground: Ground): Practice {
  const { today } = context;
  const { list } = practiser;
  const { standings, goes } = ground;
  const language = languageIn(list);
  const words = ground.words.map(({ word }) => word);
  const next = nextIn({
    today,
    words,
    standings,
    asked: goes.map((go) => go.word),
  });
  const open = openGo(context, practiser, ground);
  const { word } = open ?? next;
  const asked = itemAt(ground.words, words.indexOf(word));
  const stage = stageOf(standings.get(word), today);
  const untriedToday = words.filter((each) => standings.get(each)?.day !== today);
  const marks = [...new Set(goes.map((go) => go.word))].map((each) =>
    markAfter(goes.filter((go) => go.word === each)),
  );
  const listed = list.words.flatMap((each) => standings.get(each.word) ?? []);
  return {
    list: {
      id: list.id,
      name: list.name,
      language: language.id,
      words: list.words.length,
      secure: listed.filter(isSecure).length,
    },
    question: {
      id: open?.id ?? newId(),
      word,
      spelling: asked.spelling,
      sentence: asked.sentence,
      // A word that was read in another's clue would be right first time for nothing.
      clue: hiding(clueFor(asked, language), untriedToday, language),
      cards: cardsFor(word, stage, context, language),
      stage,
      misses: open?.tries ?? [],
    },
    today: {
      goes: goes.filter(wasSpelled).length,
      words: marks.length,
      right: marks.filter((mark) => mark === 'first-time').length,
      left: next.left,
    },
  };
}

export function answerQuestion(
  context: PracticeContext,
  practiser: Practiser,
  { questionId, word, tried: typed, helped = false }: ArgsOf<'practice-answer'>,
): Outcome<PracticeAnswer> {
  const { database, today } = context;
  const { personId, list, lesson } = practiser;
  const language = languageIn(list);
  const asked = groundOf(context, practiser).words.find((each) => each.word === word);
  if (!asked) return refuse('dictation.over');
  const tried = listWordOf(typed, language);
  if (tried === '' && !helped) return refuse('dictation.noAnswer');
  if ([...tried].some((letter) => !everyCard(language).includes(letter)))
    return refuse('dictation.notTheCards');

  const key = keyOf(questionId, word, practiser);
  const earlier = readGo(database, lesson?.id ?? null, key);
  const go: Go = {
    key,
    at: 'practice',
    language: language.id,
    word,
    tries: [],
    helped,
    day: today,
    ...earlier,
  };
  const hasRoom = go.tries.length < MOST_TRIES || tried === word;
  const isNewTry = tried !== '' && hasRoom && !go.tries.includes(tried);
  if (!wasSpelled(go) && (isNewTry || helped)) {
    if (isNewTry) go.tries.push(tried);
    go.helped ||= helped;
    if (lesson) saveAttempt(database, lesson.id, { ...go, pupilId: personId });
    else saveHomeGo(database, personId, go, asked);
  }

  const ground = groundOf(context, practiser);
  const standing = ground.standings.get(word);
  return succeed({
    slips: slipOf(tried, word),
    becameSecure: standing !== undefined && isJustSecure(standing),
    next: practiceOn(context, practiser, ground),
  });
}
