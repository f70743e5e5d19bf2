import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

// axe cannot judge text over the felt's gradient, so the colours are checked here instead.

const themesIn = (file: string) =>
  readFileSync(new URL(`../../../src/renderer/ui/styles/${file}`, import.meta.url), 'utf8').split(
    "[data-theme='dark']",
  );
const [lightCss = '', darkCss = ''] = themesIn('tokens.css');
const [highCss = '', highDarkCss = ''] = themesIn('high-contrast.css');

const coloursIn = (text: string) =>
  Object.fromEntries(
    [...text.matchAll(/--([\w-]+): #([0-9a-f]{6});/g)].map(([, name, hex]) => [name, hex]),
  );

const THEMES = {
  light: coloursIn(lightCss),
  dark: { ...coloursIn(lightCss), ...coloursIn(darkCss) },
};

const HIGH_CONTRAST = {
  light: { ...THEMES.light, ...coloursIn(highCss) },
  dark: { ...THEMES.dark, ...coloursIn(highCss), ...coloursIn(highDarkCss) },
};

/** WCAG 2's relative luminance. */
function luminance(hex: string) {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')].map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrast(one: string, other: string) {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

const FELT = ['felt', 'felt-light', 'felt-deep'];
const PAPER = ['paper', 'paper-raised', 'paper-sunk'];
const PAPER_INKS = ['text', 'text-soft', 'accent', 'pen', 'good', 'bad'].map(
  (ink) => `paper-${ink}`,
);

const PAIRINGS: [least: number, inks: string[], grounds: string[]][] = [
  [4.5, ['felt-text', 'felt-text-soft', 'felt-good', 'felt-bad', 'accent-bright'], FELT],
  [4.5, PAPER_INKS, [...PAPER, 'paper-highlight']],
  [4.5, ['card-ink', 'card-ink-soft'], ['card-face']],
  [4.5, ['on-accent'], ['accent', 'accent-bright']],
  [4.5, ['on-danger'], ['danger', 'card-back']],
  [3, ['felt-line', 'accent'], FELT],
  [3, ['paper-line'], PAPER],
];

it('measures contrast as WCAG does', () => {
  expect(contrast('000000', 'ffffff')).toBeCloseTo(21);
  expect(contrast('767676', 'ffffff')).toBeCloseTo(4.54, 2);
});

function faintPairs(colours: Record<string, string>, floor = 0) {
  return PAIRINGS.flatMap(([least, inks, grounds]) =>
    inks.flatMap((ink) =>
      grounds
        .filter((ground) => contrast(colours[ink]!, colours[ground]!) < Math.max(least, floor))
        .map((ground) => `${ink} on ${ground}`),
    ),
  );
}

describe.each(['light', 'dark'] as const)('the %s theme', (theme) => {
  it('meets WCAG AA for every ink on every ground that it is used on', () => {
    expect(faintPairs(THEMES[theme])).toEqual([]);
  });

  it('reaches 7:1 in high contrast, for edges as well as inks', () => {
    expect(faintPairs(HIGH_CONTRAST[theme], 7)).toEqual([]);
  });
});
