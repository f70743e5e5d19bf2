import { itemAt } from '@shared/lists';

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

/** Bots have a colour and pictures of their own, so they never take anybody's. */
const BOT_COLOUR = 'steel';
const BOT_PICTURES = ['robot', 'cog', 'magnet', 'bulb', 'chip', 'plug'] as const;

/** How a player is known at a glance. The picture is enough for those who cannot see the colour. */
export interface Look {
  colour: (typeof COLOURS)[number] | typeof BOT_COLOUR;
  picture: (typeof PICTURES | typeof BOT_PICTURES)[number];
}

/** Undefined for a look that only a newer Wordtable can draw. */
export function knownLook(look?: { colour: string; picture: string }): Look | undefined {
  const colour = ([...COLOURS, BOT_COLOUR] as const).find((each) => each === look?.colour);
  const picture = [...PICTURES, ...BOT_PICTURES].find((each) => each === look?.picture);
  return colour && picture ? { colour, picture } : undefined;
}

/** A look that shares no part with those `beside` it, and as little as can be with those `elsewhere`. */
export function freeLook(beside: readonly Look[], elsewhere: readonly Look[]): Look {
  return {
    colour: rarest('colour', COLOURS, beside, elsewhere),
    picture: rarest('picture', PICTURES, beside, elsewhere),
  };
}

export function botLook(beside: readonly Look[]): Look {
  return { colour: BOT_COLOUR, picture: rarest('picture', BOT_PICTURES, beside, []) };
}

function rarest<Part extends keyof Look>(
  part: Part,
  choices: readonly Look[Part][],
  beside: readonly Look[],
  elsewhere: readonly Look[],
): Look[Part] {
  const uses = (looks: readonly Look[], value: Look[Part]): number =>
    looks.filter((look) => look[part] === value).length;
  const sorted = [...choices].sort(
    (a, b) => uses(beside, a) - uses(beside, b) || uses(elsewhere, a) - uses(elsewhere, b),
  );
  return itemAt(sorted, 0);
}
