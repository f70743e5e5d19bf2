// What HTML, Markdown and Anki wrap around words. No line is added or lost, so line numbers hold.

const tag = (names: string): string => `</?(?:${names})(?:\\s[^<>\\n]{0,500})?/?>`;

const HEADING_TAG = /<h[1-6](?:\s[^<>\n]{0,500})?>/gi;
const BETWEEN_CELLS = /<\/t[dh]> *<t[dh](?:\s[^<>\n]{0,500})?>/gi;
const BREAKS = new RegExp(`(?:${tag('br|div|p|li|ul|ol|tr|td|th|tbody|hr|h[1-6]')} *)+`, 'gi');
const INLINE_TAG = new RegExp(
  tag('a|b|i|u|s|em|strong|span|font|mark|small|big|code|sub|sup|img'),
  'gi',
);
const UNSEEN = /<!--[^\n]{0,500}?-->|<sup>[^<\n]{1,4}<\/sup>|\[sound:[^\]\n]{1,200}\]/gi;
const ENTITY = /&(#\d{1,6}|#x[\da-f]{1,5}|[a-z]{2,8});/gi;

const IMAGE = /!\[[^[\]\n]{0,200}\]\([^()\n]{1,500}\)/g;
const LINK = /\[([^[\]\n]{1,200})\]\([^()\s]{1,500}\)/g;
const EMPHASIS = /(\*\*|__|~~|`)(\p{L}[^\n*_~`]{0,200})\1/gu;
const CLOZE = /\{\{c\d+::([^:{}\n]{1,200})(?:::[^{}\n]{0,200})?\}\}/g;

const SIGNS: Record<string, string> = {
  nbsp: ' ',
  shy: '',
  amp: '&',
  lt: '<',
  gt: '>',
  // A straight one would open or close a cell.
  quot: '”',
  ldquo: '“',
  rdquo: '”',
  apos: '’',
  lsquo: '‘',
  rsquo: '’',
  ndash: '–',
  mdash: '—',
  hellip: '…',
};
const ACCENTS: Record<string, string> = {
  grave: '\u0300',
  acute: '\u0301',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  cedil: '\u0327',
};

export function withoutMarkup(text: string): string {
  if (!/[<&[{*_~`]/.test(text)) return text;
  return text
    .replace(UNSEEN, '')
    .replace(INLINE_TAG, '')
    .replace(HEADING_TAG, '# ')
    .replace(BETWEEN_CELLS, '\t')
    .replace(BREAKS, asGap)
    .replace(IMAGE, '')
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(CLOZE, '$1')
    .replace(ENTITY, characterOf);
}

/** A break inside a cell parts what stands on its two sides. */
function asGap(tags: string, at: number, text: string): string {
  const isEdge = (sign = '\n'): boolean => /[\n\t",;|]/.test(sign);
  return isEdge(text[at - 1]) || isEdge(text[at + tags.length]) ? '' : ' • ';
}

function characterOf(entity: string, name: string): string {
  if (name.startsWith('#')) {
    return String.fromCodePoint(Number(`0${name.slice(1)}`))
      .replace(/\s/, ' ')
      .replace('"', '”');
  }
  if (Object.hasOwn(SIGNS, name)) return SIGNS[name] ?? '';
  const accent = name.slice(1);
  return Object.hasOwn(ACCENTS, accent) ? `${name[0]}${ACCENTS[accent]}`.normalize() : entity;
}
