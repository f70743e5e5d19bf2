export const importing = {
  'importing.tooBig':
    'Diese Datei ist größer als 20 MB, die Grenze für eine Wortliste. Bitte aufteilen.',
  'importing.tooBigUnpacked':
    'Diese Datei ist entpackt größer als die erlaubten 20 MB. Bitte das Nötige in eine neue Datei kopieren.',
  'importing.tooManyRows':
    'Diese Datei hat über eine Million Zeilen, mehr lassen sich nicht lesen. Bitte aufteilen.',
  'importing.tooManyCells':
    'Diese Arbeitsmappe umfasst über zehn Millionen Zellen. Bitte das Nötige in eine neue kopieren.',
  'importing.tooMuchMemory':
    'Diese Datei braucht zu viel Speicher. Bitte aufteilen oder als .csv oder .txt speichern.',
  'importing.tooManyWords':
    'Diese Datei hat über eine Million Wörter, mehr passen in keine Wortliste. Bitte aufteilen.',
  'importing.empty': 'Diese Datei ist leer. Wurden die Wörter darin gespeichert?',
  'importing.noWords': 'In dieser Datei stehen keine Wörter. Ist es die richtige?',
  'importing.notText':
    'Diese Datei ist kein Text. Bitte eine Datei mit der Endung .txt, .csv, .tsv, .xlsx oder .docx wählen.',
  'importing.damaged':
    'Diese Datei ist beschädigt oder unvollständig. Bitte öffnen und neu speichern.',
  'importing.noSuchColumn': 'Keine Spalte mit Wörtern heißt „{asked}“. Zur Wahl stehen {names}.',
  'importing.ambiguousColumn': 'Mehrere Spalten heißen „{asked}“. Zur Wahl stehen {names}.',
  'importing.stopped': 'Der Import wurde abgebrochen.',
  'importing.nothingChosen': 'Es gibt keine Wörter zum Hinzufügen. Bitte erst eine Datei wählen.',

  'importing.kind.word':
    'Das ist ein altes Word-Dokument (.doc). Bitte öffnen und als .docx speichern.',
  'importing.kind.pdf':
    'Das ist ein PDF. Bitte öffnen, die Wörter kopieren und hier einfügen oder als .txt speichern.',
  'importing.kind.rtf':
    'Das ist ein RTF-Dokument. Bitte öffnen, die Wörter kopieren und hier einfügen oder als .txt speichern.',
  'importing.kind.markup':
    'Das ist eine Webseite oder XML-Datei. Bitte öffnen, die Wörter kopieren und hier einfügen oder als .txt speichern.',
  'importing.kind.powerPoint':
    'Das ist eine PowerPoint-Datei. Bitte öffnen, die Wörter kopieren und hier einfügen oder als .txt speichern.',
  'importing.kind.picture':
    'Das ist ein Bild, und Wordtable kann die Wörter darauf nicht lesen. Bitte eintippen oder einfügen.',
  'importing.kind.encrypted':
    'Diese Datei hat ein Passwort. Bitte öffnen und eine Kopie ohne Passwort speichern.',
  'importing.kind.xls':
    'Das ist eine alte Excel-Datei (.xls). Bitte öffnen und als .xlsx oder .csv speichern.',
  'importing.kind.xlsb':
    'Das ist eine binäre Excel-Datei (.xlsb). Bitte öffnen und als .xlsx oder .csv speichern.',
  'importing.kind.oldOffice':
    'Das ist eine alte Word- oder Excel-Datei. Bitte öffnen und als .txt oder .xlsx speichern.',
  'importing.kind.openDocument':
    'Das ist eine OpenDocument-Datei. Bitte öffnen und als .xlsx oder .docx speichern.',
  'importing.kind.iWork':
    'Das ist eine Datei aus Numbers oder Pages. Bitte öffnen und als .xlsx, .csv oder .txt exportieren.',
  'importing.kind.zip': 'Das ist eine ZIP-Datei. Bitte entpacken und die Wortliste darin wählen.',

  'importing.skip.heading': 'ein Titel oder eine Überschrift',
  'importing.skip.phrase': 'mehr als ein Wort',
  'importing.skip.hyphen': 'hat einen Bindestrich',
  'importing.skip.apostrophe': 'hat einen Apostroph',
  'importing.skip.script': 'hat Buchstaben, die auf keiner Karte stehen',
  'importing.skip.digit': 'enthält eine Zahl',
  'importing.skip.symbol': 'enthält ein Zeichen, das kein Buchstabe ist',
  'importing.skip.short': 'nur ein Buchstabe',
  'importing.skip.long': 'zu lang',
  'importing.skip.nameless': 'kein Name eines Kindes',
  'importing.skip.unwanted': 'auf Wunsch ausgelassen',
  'importing.skip.repeat': 'schon in der Liste',
  'importing.skip.twin': 'dieselben Karten wie ein früheres Wort',
  'importing.skip.wordless': 'nichts in der Spalte der Wörter',
  'importing.lostLetter':
    'Mit diesen Karten wird aus „{written}“ „{word}“. Sind die Wörter auf {language}, bitte oben diese Sprache wählen.',
} as const;
