import { createSharedComposable, useEventListener } from '@vueuse/core';
import { computed, type ComputedRef, shallowRef } from 'vue';
import { languageOfTag } from '@shared/i18n/locales';
import { localeTag } from '@shared/i18n';

/** A little slower than talk, for somebody who is learning the word. */
const RATE = 0.9;

type VoiceFacts = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>;

/** The best voice for a tag’s language that is on the device itself. Any other would send the words away. */
export function chooseVoice<Voice extends VoiceFacts>(
  voices: readonly Voice[],
  tag: string,
): Voice | undefined {
  const usable = voices.filter(
    ({ lang, localService }) => localService && languageOfTag(lang) === languageOfTag(tag),
  );
  return (
    usable.find((voice) => voice.default) ??
    usable.find(({ lang }) => lang.replace('_', '-') === tag) ??
    usable[0]
  );
}

/** A voice spells out a word in capitals, such as US or IT, so it is given small letters. */
export function forSpeaking(text: string): string {
  return text.replace(/\p{Lu}{2,}/gu, (word) => word.toLowerCase());
}

/** A sentence of the catalogue, or text in a language of its own, such as a table's word. */
export type Spoken = string | { text: string; lang: string };

export interface Speech {
  /** For what this device reads. */
  hasVoice: ComputedRef<boolean>;
  hasVoiceFor(lang: string): boolean;
  /** Says these after whatever is being said, with a pause between them. */
  speak(...parts: Spoken[]): void;
  hush(): void;
  /** Call during a tap or a key press: until then, an iPhone will not speak unasked. */
  wake(): void;
}

/** The device's own voice. What it has no voice for is not said. */
export const useSpeech = createSharedComposable((): Speech => {
  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  const listVoices = (): SpeechSynthesisVoice[] => synthesis?.getVoices() ?? [];

  // Most browsers list their voices only a moment after they are first asked.
  const voices = shallowRef(listVoices());
  useEventListener(synthesis, 'voiceschanged', () => (voices.value = listVoices()));
  let awake = false;

  /** In the device's own variety of that language, if it names one. */
  function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
    const own = navigator.languages.find((tag) => languageOfTag(tag) === languageOfTag(lang));
    return chooseVoice(voices.value, own ?? lang);
  }

  function speak(...parts: Spoken[]): void {
    voices.value = listVoices();
    for (const part of parts) {
      const { text, lang } = typeof part === 'string' ? { text: part, lang: localeTag() } : part;
      const voice = voiceFor(lang);
      if (!voice) continue;
      const utterance = new SpeechSynthesisUtterance(forSpeaking(text));
      Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
      synthesis?.speak(utterance);
    }
  }

  function wake(): void {
    const voice = listVoices().find(({ localService }) => localService);
    if (!awake && voice) speak({ text: '', lang: voice.lang });
    awake = voice !== undefined;
  }

  const hasVoiceFor = (lang: string): boolean => voices.value.length > 0 && !!voiceFor(lang);

  return {
    hasVoice: computed(() => hasVoiceFor(localeTag())),
    hasVoiceFor,
    speak,
    hush: () => synthesis?.cancel(),
    wake,
  };
});
