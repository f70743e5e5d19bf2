import { expect, test } from 'vitest';
import { chooseVoice, forSpeaking } from '@renderer/ui/speech';

const voice = (lang: string, facts = {}) => ({
  lang,
  localService: true,
  default: false,
  ...facts,
});

test('a voice that needs the internet, or speaks no English, is never used', () => {
  const online = voice('en-US', { localService: false, default: true });
  expect(chooseVoice([online, voice('fr-FR'), voice('enm')], 'en-US')).toBeUndefined();
});

test('the device’s chosen voice comes first, then its own kind of English, then any', () => {
  const [us, british, chosen] = [voice('en-US'), voice('en_GB'), voice('en-AU', { default: true })];
  expect(chooseVoice([us, british, chosen], 'en-GB')).toBe(chosen);
  expect(chooseVoice([us, british], 'en-GB')).toBe(british);
  expect(chooseVoice([us, british], 'en-AU')).toBe(us);
  expect(chooseVoice([us, british], 'de-DE')).toBeUndefined();
  expect(chooseVoice([us, voice('es_MX')], 'es-ES')?.lang).toBe('es_MX');
});

test('a word in capitals is said, and not spelt', () => {
  expect(forSpeaking('Ana played US after A.')).toBe('Ana played us after A.');
});
