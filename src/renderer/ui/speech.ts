import { createSharedComposable } from '@vueuse/core';
import { computed, type ComputedRef } from 'vue';
import { languageOfTag } from '@shared/i18n/locales';
import { localeTag } from '@shared/i18n';
import type { SpeechBridge } from '@shared/protocol/bridge';
import { bridgedSynthesiser, browserSynthesiser } from './synthesisers';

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

/** The device's own variety of a language, if it names one. */
function ownVariety(lang: string): string {
  return navigator.languages.find((tag) => languageOfTag(tag) === languageOfTag(lang)) ?? lang;
}

/** The device's own voice. What it has no voice for is not said. */
export const useSpeech = createSharedComposable((): Speech => {
  const bridge = (globalThis as { wordtableSpeech?: SpeechBridge }).wordtableSpeech;
  const synthesiser = bridge ? bridgedSynthesiser(bridge) : browserSynthesiser();
  const hasVoiceFor = (lang: string): boolean => synthesiser.hasVoiceFor(ownVariety(lang));

  function speak(...parts: Spoken[]): void {
    for (const part of parts) {
      const { text, lang } = typeof part === 'string' ? { text: part, lang: localeTag() } : part;
      synthesiser.say(forSpeaking(text), ownVariety(lang));
    }
  }

  return {
    hasVoice: computed(() => hasVoiceFor(localeTag())),
    hasVoiceFor,
    speak,
    hush: synthesiser.hush,
    wake: synthesiser.wake,
  };
});
