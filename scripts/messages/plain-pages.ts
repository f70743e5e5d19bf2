import { IntlMessageFormat } from 'intl-messageformat';
import type { HtmlTagDescriptor } from 'vite';
import type { Locale } from '../../src/shared/i18n/locales';
import type { Code, Patterns } from '../../src/shared/i18n';

/** As `OLDEST_BROWSERS` in electron.vite.config.ts. */
const BROWSERS = ['iPhone/iPad: iOS 16', 'Safari 16', 'Chrome/Edge 108', 'Firefox 121'];

/** What public/browser-check.js shows where the page itself cannot start, hidden until then. */
export function plainPages(locale: Locale, patterns: Patterns): HtmlTagDescriptor {
  function element(tag: string, code: Code, values = {}): HtmlTagDescriptor {
    const text = String(new IntlMessageFormat(patterns[code] ?? '', locale).format(values));
    return { tag, children: text.replaceAll('&', '&amp;').replaceAll('<', '&lt;') };
  }
  const browsers = BROWSERS.map((browser) => element('li', 'plainPage.orLater', { browser }));
  const tooOld = [
    element('h1', 'plainPage.tooOld'),
    element('p', 'plainPage.update'),
    { tag: 'ul', children: browsers },
    element('p', 'plainPage.share', { button: patterns['lobby.addLocal'] }),
  ];
  return {
    tag: 'div',
    attrs: { class: 'plain-pages', lang: locale },
    injectTo: 'body',
    children: [
      { tag: 'main', attrs: { hidden: true }, children: tooOld },
      { ...element('p', 'plainPage.loading'), attrs: { hidden: true, role: 'status' } },
    ],
  };
}
