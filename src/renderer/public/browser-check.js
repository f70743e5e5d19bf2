// Runs while the page's own script is on its way: it asks for this device's catalogue and the seal,
// or shows a plain page in a browser that is too old. It is ES5, and is not bundled.
(function () {
  // The newest things that the page needs. Whatever has these has all the rest.
  var NEEDED = ['(width: 1cqw)', '(height: 1dvh)', 'selector(:has(*))'];

  /**
   * @param {string} feature
   * @returns {boolean}
   */
  function isSupported(feature) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(feature));
  }

  /** @returns {unknown} */
  function keptLocale() {
    try {
      return JSON.parse(localStorage.getItem('wordtable.locale') || '').value;
      // eslint-disable-next-line no-unused-vars -- ES5 has no catch without a name.
    } catch (nothingKept) {
      return null;
    }
  }

  // The build writes these for each locale. The choice is as in ui/locale.ts.
  var pages = [].slice.call(document.querySelectorAll('.plain-pages'));
  var locales = pages.map(function (page) {
    return page.lang;
  });
  var wanted = [keptLocale()].concat(navigator.languages || navigator.language, 'en');
  var locale = wanted
    .map(function (tag) {
      return String(tag).toLowerCase().split(/[-_]/)[0];
    })
    .filter(function (language) {
      return locales.indexOf(language) >= 0;
    })[0];
  document.documentElement.lang = locale;
  pages.forEach(function (page) {
    if (page.lang !== locale) document.body.removeChild(page);
  });

  if (NEEDED.every(isSupported)) {
    var url = '/messages/' + locale + (window.wordtable ? '.whole' : '.guest') + '.json';
    window.earlyCatalogue = { url: url, response: fetch(url).catch(function () {}) };
    var seal = document.querySelector('meta[name="seal"]');
    if (
      seal &&
      location.protocol === 'http:' &&
      !/^(localhost$|127\.|\[::1])/.test(location.hostname)
    ) {
      // Safari 16 has no modulepreload.
      var script = document.createElement('script');
      script.type = 'module';
      script.src = seal.getAttribute('content') || '';
      document.head.appendChild(script);
    }
    return;
  }

  var note = document.querySelector('.plain-pages main');
  document.body.removeChild(document.getElementById('app'));
  // Half of our styles would be worse than none.
  [].forEach.call(document.querySelectorAll('link[rel="stylesheet"]'), function (link) {
    link.parentNode.removeChild(link);
  });
  note.removeAttribute('hidden');
  note.style.display = 'block';
  note.style.maxWidth = '34em';
  note.style.margin = '0 auto';
  note.style.padding = '1em';
  note.style.font = '1.1em/1.4 sans-serif';
})();
