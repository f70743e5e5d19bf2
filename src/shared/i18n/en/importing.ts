/** Reading a word list. */
export const importing = {
  'importing.tooBig': 'This file is over 20 MB, the most that a word list can be. Split it up.',
  'importing.tooBigUnpacked':
    'This file unpacks to over 20 MB, the most that can be read. Copy what you need into a new file.',
  'importing.tooManyRows':
    'This file has over a million rows, the most that can be read. Split it up.',
  'importing.tooManyCells':
    'This workbook spreads over more than ten million cells. Copy what you need into a new one.',
  'importing.tooMuchMemory':
    'This file takes too much memory to read. Split it up, or save it as .csv or .txt.',
  'importing.tooManyWords':
    'This file has over a million words, the most that a word list can hold. Split it up.',
  'importing.empty': 'This file is empty. Check that the words were saved in it.',
  'importing.noWords': 'There are no words in this file. Check that it is the right one.',
  'importing.notText': 'This file is not text. Choose a .txt, .csv, .tsv, .xlsx or .docx file.',
  'importing.damaged': 'This file is damaged or was cut short. Open it and save it again.',
  'importing.noSuchColumn': 'No column with words in it is called “{asked}”. Choose from {names}.',
  'importing.ambiguousColumn': 'More than one column is called “{asked}”. Choose from {names}.',
  'importing.stopped': 'The import was stopped.',
  'importing.nothingChosen': 'There are no words to add. Choose a file first.',

  'importing.kind.word': 'This is an old Word document (.doc). Open it and save it as .docx.',
  'importing.kind.pdf':
    'This is a PDF. Open it, copy the words and paste them in, or save them as a .txt file.',
  'importing.kind.rtf':
    'This is a rich text (RTF) document. Open it, copy the words and paste them in, or save them as a .txt file.',
  'importing.kind.markup':
    'This is a web page or an XML file. Open it, copy the words and paste them in, or save them as a .txt file.',
  'importing.kind.powerPoint':
    'This is a PowerPoint file. Open it, copy the words and paste them in, or save them as a .txt file.',
  'importing.kind.picture':
    'This is a picture, and Wordtable cannot read the words in it. Type or paste them instead.',
  'importing.kind.encrypted': 'This file has a password. Open it and save a copy without one.',
  'importing.kind.xls': 'This is an old Excel file (.xls). Open it and save it as .xlsx or .csv.',
  'importing.kind.xlsb':
    'This is a binary Excel file (.xlsb). Open it and save it as .xlsx or .csv.',
  'importing.kind.oldOffice':
    'This is an old Word or Excel file. Open it and save it as .txt or .xlsx.',
  'importing.kind.openDocument':
    'This is an OpenDocument file. Open it and save it as .xlsx or .docx.',
  'importing.kind.iWork':
    'This is a Numbers or Pages file. Open it and export it as .xlsx, .csv or .txt.',
  'importing.kind.zip': 'This is a zip file. Unpack it, and choose the word list inside.',

  'importing.skip.heading': 'a title or heading',
  'importing.skip.phrase': 'more than one word',
  'importing.skip.hyphen': 'has a hyphen',
  'importing.skip.apostrophe': 'has an apostrophe',
  'importing.skip.script': 'has letters that no card has',
  'importing.skip.digit': 'has a number in it',
  'importing.skip.symbol': 'has a sign that is not a letter',
  'importing.skip.short': 'only one letter',
  'importing.skip.long': 'too long',
  'importing.skip.nameless': 'no pupil’s name',
  'importing.skip.unwanted': 'you left it out',
  'importing.skip.repeat': 'already in the list',
  'importing.skip.twin': 'the same cards as an earlier word',
  'importing.skip.wordless': 'nothing in the column of words',
  'importing.lostLetter':
    'These cards spell “{written}” as “{word}”. If the words are in {language}, choose that language above.',
} as const;
