import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { forSpeaking } from '@renderer/ui/speech';
import { bridgedSynthesiser, browserSynthesiser } from '@renderer/ui/synthesisers';
import { chooseVoice } from '@renderer/ui/voices';

/** From `name:tag`, with `*` after a default. */
function voice(text: string) {
  const [name = '', lang = ''] = text.replace('*', '').split(':');
  return { name, lang, localService: true, default: text.endsWith('*') };
}

const CASES = readFileSync('test/fixtures/cases/voices.tsv', 'utf8').trim().split('\n').slice(1);

test.each(CASES.map((line) => line.split('\t')))('for %s, of %s: %s', (tag, voices, expected) => {
  expect(chooseVoice(voices!.split(',').map(voice), tag!)?.name).toBe(expected);
});

test('a voice that needs the internet, is a joke or speaks no English is never used', () => {
  const online = { ...voice('Google:en-US*'), localService: false };
  const others = ['Zarvox:en-US', 'Thomas:fr-FR', 'Chaucer:enm', 'Nameless:'].map(voice);
  expect(chooseVoice([online, ...others], 'en-US')).toBeUndefined();
});

test('a word in capitals is said, and not spelt', () => {
  expect(forSpeaking('Ana played US after A.')).toBe('Ana played us after A.');
});

describe('in a Safari whose cancel ends later, and takes along what came since', () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  function inSafari() {
    const queue: string[] = [];
    vi.useFakeTimers();
    vi.stubGlobal('SpeechSynthesisUtterance', function (text: string) {
      return { text };
    });
    vi.stubGlobal('speechSynthesis', {
      addEventListener: () => undefined,
      getVoices: () => [voice('Daniel:en-GB')],
      speak: ({ text }: { text: string }) => queue.push(text),
      cancel: () => setTimeout(() => queue.splice(0), 50),
      get speaking() {
        return queue.length > 0;
      },
    });
    const { say, hush } = browserSynthesiser();
    function sayInstead(text: string) {
      hush();
      say(text, 'en-GB');
    }
    return { queue, sayInstead };
  }

  test('the first word is said during the tap', () => {
    const { queue, sayInstead } = inSafari();
    sayInstead('one');
    expect(queue).toEqual(['one']);
    vi.runAllTimers();
    expect(queue).toEqual(['one']);
  });

  test('of words that interrupt each other, the last is said', () => {
    const { queue, sayInstead } = inSafari();
    ['one', 'two', 'three'].forEach(sayInstead);
    vi.runAllTimers();
    expect(queue).toEqual(['three']);
  });
});

test('the Linux app is asked nothing until a voice is wanted, and then all in order', async () => {
  const calls: string[] = [];
  const { say, hush } = bridgedSynthesiser({
    spokenLanguages: async () => (calls.push('list'), ['en-GB', 'en-US']),
    speak: async (text, language) => void calls.push(`${text} in ${language}`),
    hush: async () => void calls.push('hush'),
  });
  hush();
  expect(calls).toEqual([]);
  say('one', 'en-US');
  say('deux', 'fr');
  hush();
  say('three', 'en-GB');
  await expect.poll(() => calls).toEqual(['list', 'one in en-US', 'hush', 'three in en-GB']);
});
