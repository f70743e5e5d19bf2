import { useTimeoutFn } from '@vueuse/core';
import { ref, type Ref, shallowRef, type ShallowRef, watch } from 'vue';
import { type Message, say } from '@shared/i18n';
import type { Practice, PracticeAnswer, PracticeQuestion } from '@shared/spelling/practice';
import { useNotices } from '@renderer/ui/notices';
import { call } from '@renderer/connection/api';
import { useRoom } from '@renderer/connection/room';
import { useAnswer } from '@renderer/connection/use-answer';

/** Who practises at home. With no list it is their last. */
export interface Practiser {
  personId: string;
  listId?: string;
}

/** Long enough to see a word come right, and too short to be a wait. */
const PRAISE_MS = 900;

export interface Sitting {
  /** Undefined until the first word has come. */
  practice: ShallowRef<Practice | undefined>;
  refusal: Ref<Message | null>;
  /** The wrong tries at this word, in order. */
  misses: Ref<string[]>;
  /** Set for the moment between a right try and the next word. */
  success: ShallowRef<PracticeAnswer | null>;
  check(question: PracticeQuestion, tried: string, helped: boolean): Promise<void>;
  /** Saves that the word was shown, which counts even if no try follows. */
  noteHelp(question: PracticeQuestion): Promise<void>;
}

/** Words asked one after another. With no practiser it is the room's pupil, on the room's list. */
export function usePractice(practiser?: Practiser): Sitting {
  const ask = practiser ? call : useRoom().call;
  const notices = useNotices();
  const practice = shallowRef<Practice>();
  const refusal = ref<Message | null>(null);
  const misses = ref<string[]>([]);
  const success = shallowRef<PracticeAnswer | null>(null);
  let isChecking = false;

  function moveTo(next: Practice): void {
    practice.value = next;
    misses.value = [...next.question.misses];
    success.value = null;
  }
  const praising = useTimeoutFn(moveTo, PRAISE_MS, { immediate: false });

  const opening = useAnswer(
    () => practiser,
    (who) => ask({ type: 'practice-question', ...who }),
  );
  watch(opening, (answer) => {
    refusal.value = answer?.ok === false ? answer.why : null;
    if (answer?.ok) moveTo(answer.value);
  });

  async function send(
    { id: questionId, word }: PracticeQuestion,
    tried: string,
    helped: boolean,
  ): Promise<PracticeAnswer | undefined> {
    const answer = await ask({
      type: 'practice-answer',
      ...practiser,
      questionId,
      word,
      tried,
      helped,
    });
    return answer.ok ? answer.value : void notices.notify(say(answer.why));
  }

  async function noteHelp(question: PracticeQuestion): Promise<void> {
    await send(question, '', true);
  }

  async function check(question: PracticeQuestion, tried: string, helped: boolean): Promise<void> {
    if (isChecking || success.value) return;
    isChecking = true;
    const answer = await send(question, tried, helped);
    isChecking = false;
    if (!answer) return;
    if (answer.slips.length > 0) return void misses.value.push(tried);
    success.value = answer;
    praising.start(answer.next);
  }

  return { practice, refusal, misses, success, check, noteHelp };
}
