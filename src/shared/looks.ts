import { itemAt } from './lists';

/** In the order that they are handed out, so that the first few are the least alike. */
export const COLOURS = [
  'coral',
  'sky',
  'lime',
  'violet',
  'orange',
  'teal',
  'pink',
  'sand',
] as const;

export const PICTURES = [
  'cat',
  'rabbit',
  'turtle',
  'bird',
  'dog',
  'fish',
  'squirrel',
  'panda',
  'snail',
  'rocket',
  'sailboat',
  'flower',
  'star',
  'guitar',
  'cherry',
  'crown',
] as const;

/** How a player is known at a glance. The picture is enough for those who cannot see the colour. */
export interface Look {
  colour: (typeof COLOURS)[number];
  picture: (typeof PICTURES)[number];
}

/** Undefined for a look that only a newer Wordtable can draw. */
export function knownLook(look?: { colour: string; picture: string }): Look | undefined {
  const colour = COLOURS.find((each) => each === look?.colour);
  const picture = PICTURES.find((each) => each === look?.picture);
  return colour && picture ? { colour, picture } : undefined;
}

/**
 * A look that shares no part with those `beside` it: as much of `wanted` as is free, and for the
 * rest, whatever the people `elsewhere` have least of.
 */
export function freeLook(beside: readonly Look[], elsewhere: readonly Look[], wanted?: Look): Look {
  function pick<Part extends keyof Look>(part: Part, all: readonly Look[Part][]): Look[Part] {
    const uses = (looks: readonly Look[], value: Look[Part]): number =>
      looks.filter((look) => look[part] === value).length;
    if (wanted && uses(beside, wanted[part]) === 0) return wanted[part];
    const rarest = [...all].sort(
      (a, b) => uses(beside, a) - uses(beside, b) || uses(elsewhere, a) - uses(elsewhere, b),
    );
    return itemAt(rarest, 0);
  }
  return { colour: pick('colour', COLOURS), picture: pick('picture', PICTURES) };
}
