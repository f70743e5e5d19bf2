type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>;

// Which of Apple's voices are jokes, and what else they are called, is from readium/speech.
/* eslint-disable no-restricted-syntax -- These are voices' names, which no player reads. */
const JOKES = new Set(
  [
    ['Albert', 'Bahh', 'Boing', 'Deranged', 'Hysterical', 'Princess', 'Wobble', 'Zarvox'],
    ['Bad News', 'Malas noticias', 'Mauvaises nouvelles'],
    ['Bells', 'Campanas', 'Cloches'],
    ['Bubbles', 'Burbujas', 'Bulles'],
    ['Cellos', 'Violonchelos', 'Violoncelles'],
    ['Good News', 'Buenas noticias', 'Bonnes nouvelles'],
    ['Jester', 'Bufón', 'Bouffon'],
    ['Organ', 'Pipe Organ', 'Órgano', 'Orgue'],
    ['Superstar', 'Superestrella'],
    ['Trinoids', 'Trinoïdes'],
    ['Whisper', 'Susurro', 'Murmure'],
  ].flat(),
);
/* eslint-enable no-restricted-syntax */

/** Apple's oldest voices. Chromium adds the language to some: "Eddy (English (UK))". */
const ROBOTS =
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

/** Most countries' three-letter codes begin with their two-letter ones. These do not. */
const REGIONS: Record<string, string> = { AUT: 'AT', IRL: 'IE', MEX: 'MX' };

interface Variety {
  language: string;
  region: string;
}

/** Android writes en-US as `en_US`, and its Firefox as `eng-USA-f000`. */
function varietyOf(tag: string): Variety {
  const [first = '', second = ''] = tag.split(/[-_]/);
  const language = /^[a-z]{3}$/i.test(first) ? new Intl.Locale(first).language : first;
  const region = second.toUpperCase();
  return { language: language.toLowerCase(), region: REGIONS[region] ?? region.slice(0, 2) };
}

/** There S and Z sound alike, which matters to somebody who is spelling. */
const isAmericanSpanish = ({ language, region }: Variety): boolean =>
  language === 'es' && !['', 'ES'].includes(region);

/** The best voice for a tag’s language that is on the device itself. Any other would send the words away. */
export function chooseVoice<Each extends Voice>(
  voices: readonly Each[],
  tag: string,
): Each | undefined {
  const wanted = varietyOf(tag);
  const homeland = new Intl.Locale(wanted.language).maximize().region;
  // The weightiest first. Being the default says little: in Safari, every voice is.
  const merits: ((voice: Voice) => boolean)[] = [
    ({ name }) => !ROBOTS.test(name),
    ({ lang }) => varietyOf(lang).region === wanted.region,
    ({ lang }) => isAmericanSpanish(varietyOf(lang)) === isAmericanSpanish(wanted),
    (voice) => voice.default,
    ({ lang }) => varietyOf(lang).region === homeland,
  ];

  let best = voices.filter(
    ({ name, lang, localService }) =>
      localService && !JOKES.has(name) && varietyOf(lang).language === wanted.language,
  );
  for (const merit of merits) if (best.some(merit)) best = best.filter(merit);
  return best[0];
}
