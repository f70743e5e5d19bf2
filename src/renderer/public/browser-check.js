// Shows a plain page in a browser that cannot lay out the table. It is ES5, and is not bundled.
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

  var note = document.getElementById('too-old');
  if (NEEDED.every(isSupported)) {
    document.body.removeChild(note);
    return;
  }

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
