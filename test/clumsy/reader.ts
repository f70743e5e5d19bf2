import { type Catalogue, catalogueOf, type Code, type Message, sayIn } from '@shared/i18n';
import { type Locale, LOCALES } from '@shared/i18n/locales';
import { readBundles } from '../../scripts/messages/bundles';

const ANY_VALUE = '\0';

const literally = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
/** As `look` gives names: French has spaces of several kinds. */
const spaced = (text: string) => text.replace(/\s+/g, ' ');

function withoutValues(pattern: string): string {
  const fewer = pattern.replace(/\{[^{}]*\}/g, ANY_VALUE);
  return fewer === pattern ? pattern : withoutValues(fewer);
}

/** Knows what things are called in the player's locale. */
export class Reader {
  static async of(locale: Locale) {
    const { whole } = await readBundles(locale);
    return new Reader(catalogueOf(locale, LOCALES[locale].tag, whole));
  }

  private constructor(private readonly catalogue: Catalogue) {}

  say(code: Code, values?: Message['values']) {
    return sayIn(this.catalogue, { code, values });
  }

  /** Matches any of these. A bare code matches whatever its values are, and captures them. */
  anyOf(...names: (Code | Message)[]) {
    const sources = names.map((name) => {
      const text =
        typeof name === 'string'
          ? withoutValues(this.catalogue.patternOf(name)!)
          : sayIn(this.catalogue, name);
      return literally(spaced(text)).replaceAll(ANY_VALUE, '(.+)');
    });
    return new RegExp(`^(?:${sources.join('|')})$`);
  }
}
