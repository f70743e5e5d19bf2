import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { shallowRef } from 'vue';
import type { SpeechBridge } from '@shared/protocol/bridge';
import { chooseVoice } from './voices';

/** What does the talking. */
export interface Synthesiser {
  /** Reactive, since voices are listed only a moment after they are first asked for. */
  hasVoiceFor(tag: string): boolean;
  say(text: string, tag: string): void;
  hush(): void;
  wake(): void;
}

/** A little slower than talk, for somebody who is learning the word. */
const RATE = 0.9;

/** Safari before 27 finishes a cancel later, and drops whatever it was given in between. */
const CANCELLING_MS = 250;

export function browserSynthesiser(): Synthesiser {
  const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
  const listVoices = (): SpeechSynthesisVoice[] => synthesis?.getVoices() ?? [];
  const voices = shallowRef(listVoices());
  useEventListener(synthesis, 'voiceschanged', () => (voices.value = listVoices()));

  let waiting: SpeechSynthesisUtterance[] = [];
  const cancelling = useTimeoutFn(sayWaiting, CANCELLING_MS, { immediate: false });
  let awake = false;

  function sayWaiting(): void {
    for (const utterance of waiting.splice(0)) synthesis?.speak(utterance);
  }

  function utter(text: string, voice: SpeechSynthesisVoice): void {
    const utterance = new SpeechSynthesisUtterance(text);
    waiting.push(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
    if (!cancelling.isPending.value) sayWaiting();
  }

  return {
    hasVoiceFor: (tag) => chooseVoice(voices.value, tag) !== undefined,
    say(text, tag) {
      voices.value = listVoices();
      const voice = chooseVoice(voices.value, tag);
      if (voice) utter(text, voice);
    },
    hush() {
      waiting = [];
      // An iPhone's first words must be said during the tap, so they cannot wait for a cancel.
      if (!synthesis?.speaking && !synthesis?.pending) return;
      synthesis.cancel();
      cancelling.start();
    },
    wake() {
      const voice = listVoices().find(({ localService }) => localService);
      if (!awake && voice) utter('', voice);
      awake = voice !== undefined;
    },
  };
}

/** Asks nothing until a voice is wanted, since asking starts the system's speech server. */
export function bridgedSynthesiser(bridge: SpeechBridge): Synthesiser {
  const languages = shallowRef<string[]>();
  let listing: Promise<unknown> | undefined;

  function list(): Promise<unknown> {
    return (listing ??= bridge.spokenLanguages().then((tags) => (languages.value = tags)));
  }

  function languageFor(tag: string): string | undefined {
    const voices = (languages.value ?? []).map((lang) => ({
      name: lang,
      lang,
      localService: true,
      default: false,
    }));
    return chooseVoice(voices, tag)?.lang;
  }

  return {
    hasVoiceFor(tag) {
      void list();
      // The list can take seconds, and what is said meanwhile waits for it.
      return !languages.value || languageFor(tag) !== undefined;
    },
    say(text, tag) {
      void list().then(() => {
        const language = languageFor(tag);
        if (language) void bridge.speak(text, language);
      });
    },
    hush: () => void listing?.then(() => bridge.hush()),
    wake: () => undefined,
  };
}
