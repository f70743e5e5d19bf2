import { createSharedComposable, useEventListener } from '@vueuse/core';
import { computed, type ComputedRef, shallowRef } from 'vue';

/** A little slower than talk, for somebody who is learning the word. */
const RATE = 0.9;

type VoiceFacts = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>;

/** The best English voice that is on the device itself. Any other would send the words away. */
export function chooseVoice<Voice extends VoiceFacts>(
  voices: readonly Voice[],
  language: string,
): Voice | undefined {
  const usable = voices.filter(
    ({ lang, localService }) => localService && /^en\b|^en_/i.test(lang),
  );
  return (
    usable.find((voice) => voice.default) ??
    usable.find(({ lang }) => lang.replace('_', '-') === language) ??
    usable[0]
  );
}

/** A voice spells out a word in capitals, such as US or IT, so it is given small letters. */
export function forSpeaking(text: string): string {
  return text.replace(/\b[A-Z]{2,}\b/g, (word) => word.toLowerCase());
}

export interface Speech {
  hasVoice: ComputedRef<boolean>;
  /** Says these after whatever is being said, with a pause between them. */
  speak(...sentences: string[]): void;
  hush(): void;
  /** Call during a tap or a key press: until then, an iPhone will not speak unasked. */
  wake(): void;
}

/** The device's own voice. Where it has none, nothing is said. */
export const useSpeech = createSharedComposable((): Speech => {
  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  const findVoice = (): SpeechSynthesisVoice | undefined =>
    synthesis && chooseVoice(synthesis.getVoices(), navigator.language);

  // Most browsers list their voices only a moment after they are first asked.
  const voice = shallowRef(findVoice());
  useEventListener(synthesis, 'voiceschanged', () => (voice.value = findVoice()));
  let awake = false;

  function speak(...sentences: string[]): void {
    voice.value = findVoice();
    if (!voice.value) return;
    for (const sentence of sentences) {
      const utterance = new SpeechSynthesisUtterance(forSpeaking(sentence));
      Object.assign(utterance, { voice: voice.value, lang: voice.value.lang, rate: RATE });
      synthesis?.speak(utterance);
    }
  }

  function wake(): void {
    if (!awake) speak('');
    awake = voice.value !== undefined;
  }

  return {
    hasVoice: computed(() => voice.value !== undefined),
    speak,
    hush: () => synthesis?.cancel(),
    wake,
  };
});
