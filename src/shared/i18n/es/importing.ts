export const importing = {
  'importing.tooBig': 'Este archivo pasa de 20 MB, el máximo para una lista de palabras. Divídelo.',
  'importing.tooBigUnpacked':
    'Descomprimido, este archivo pasa de 20 MB, el máximo. Copia lo que necesites en un archivo nuevo.',
  'importing.tooManyRows': 'Este archivo tiene más de un millón de filas, el máximo. Divídelo.',
  'importing.tooManyCells':
    'Este libro abarca más de diez millones de celdas. Copia lo que necesites en uno nuevo.',
  'importing.tooMuchMemory':
    'Este archivo necesita demasiada memoria. Divídelo, o guárdalo como .csv o .txt.',
  'importing.tooManyWords':
    'Este archivo tiene más de un millón de palabras, el máximo para una lista. Divídelo.',
  'importing.empty': 'Este archivo está vacío. Comprueba que las palabras se guardaron en él.',
  'importing.noWords': 'En este archivo no hay palabras. Comprueba que es el correcto.',
  'importing.notText':
    'Este archivo no es de texto. Elige un archivo .txt, .csv, .tsv, .xlsx o .docx.',
  'importing.damaged': 'Este archivo está dañado o incompleto. Ábrelo y vuelve a guardarlo.',
  'importing.noSuchColumn': 'Ninguna columna con palabras se llama «{asked}». Elige entre {names}.',
  'importing.ambiguousColumn': 'Hay más de una columna llamada «{asked}». Elige entre {names}.',
  'importing.stopped': 'Se detuvo la importación.',
  'importing.nothingChosen': 'No hay palabras que añadir. Primero elige un archivo.',

  'importing.kind.word': 'Es un documento antiguo de Word (.doc). Ábrelo y guárdalo como .docx.',
  'importing.kind.pdf':
    'Es un PDF. Ábrelo, copia las palabras y pégalas aquí, o guárdalas como archivo .txt.',
  'importing.kind.rtf':
    'Es un documento de texto enriquecido (RTF). Ábrelo, copia las palabras y pégalas aquí, o guárdalas como archivo .txt.',
  'importing.kind.markup':
    'Es una página web o un archivo XML. Ábrelo, copia las palabras y pégalas aquí, o guárdalas como archivo .txt.',
  'importing.kind.powerPoint':
    'Es un archivo de PowerPoint. Ábrelo, copia las palabras y pégalas aquí, o guárdalas como archivo .txt.',
  'importing.kind.picture':
    'Es una imagen, y Wordtable no puede leer sus palabras. Escríbelas o pégalas.',
  'importing.kind.encrypted': 'Este archivo tiene contraseña. Ábrelo y guarda una copia sin ella.',
  'importing.kind.xls':
    'Es un archivo antiguo de Excel (.xls). Ábrelo y guárdalo como .xlsx o .csv.',
  'importing.kind.xlsb':
    'Es un archivo binario de Excel (.xlsb). Ábrelo y guárdalo como .xlsx o .csv.',
  'importing.kind.oldOffice':
    'Es un archivo antiguo de Word o Excel. Ábrelo y guárdalo como .txt o .xlsx.',
  'importing.kind.openDocument':
    'Es un archivo de OpenDocument. Ábrelo y guárdalo como .xlsx o .docx.',
  'importing.kind.iWork':
    'Es un archivo de Numbers o Pages. Ábrelo y expórtalo como .xlsx, .csv o .txt.',
  'importing.kind.zip':
    'Es un archivo zip. Descomprímelo y elige la lista de palabras que contiene.',

  'importing.skip.heading': 'título o encabezado',
  'importing.skip.phrase': 'más de una palabra',
  'importing.skip.hyphen': 'lleva guion',
  'importing.skip.apostrophe': 'lleva apóstrofo',
  'importing.skip.script': 'lleva letras que no están en las cartas',
  'importing.skip.digit': 'lleva un número',
  'importing.skip.symbol': 'lleva un signo que no es una letra',
  'importing.skip.short': 'solo una letra',
  'importing.skip.long': 'demasiado larga',
  'importing.skip.nameless': 'sin nombre de alumno',
  'importing.skip.unwanted': 'lo has dejado fuera',
  'importing.skip.repeat': 'ya está en la lista',
  'importing.skip.twin': 'usa las mismas cartas que una palabra anterior',
  'importing.skip.wordless': 'no hay nada en la columna de las palabras',
  'importing.lostLetter':
    'Con estas cartas, «{written}» queda como «{word}». Si las palabras están en {language}, elige ese idioma arriba.',
} as const;
