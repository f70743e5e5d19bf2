export const importing = {
  'importing.tooBig':
    'Ce fichier dépasse 20 Mo, le maximum pour une liste de mots. Il faut le découper.',
  'importing.tooBigUnpacked':
    'Une fois décompressé, ce fichier dépasse 20 Mo, le maximum. Il faut copier la partie utile dans un nouveau fichier.',
  'importing.tooManyRows':
    'Ce fichier a plus d’un million de lignes, le maximum. Il faut le découper.',
  'importing.tooManyCells':
    'Ce classeur s’étend sur plus de dix millions de cellules. Il faut copier la partie utile dans un nouveau classeur.',
  'importing.tooMuchMemory':
    'Ce fichier demande trop de mémoire. Il faut le découper, ou l’enregistrer en .csv ou .txt.',
  'importing.tooManyWords':
    'Ce fichier a plus d’un million de mots, le maximum pour une liste. Il faut le découper.',
  'importing.empty': 'Ce fichier est vide. Les mots y ont-ils bien été enregistrés ?',
  'importing.noWords': 'Il n’y a pas de mots dans ce fichier. Est-ce bien le bon ?',
  'importing.notText':
    'Ce fichier n’est pas du texte. Il faut un fichier .txt, .csv, .tsv, .xlsx ou .docx.',
  'importing.damaged': 'Ce fichier est abîmé ou incomplet. Il faut l’ouvrir et le réenregistrer.',
  'importing.noSuchColumn':
    'Aucune colonne de mots ne s’appelle « {asked} ». Choix possibles : {names}.',
  'importing.ambiguousColumn':
    'Plusieurs colonnes s’appellent « {asked} ». Choix possibles : {names}.',
  'importing.stopped': 'L’importation a été arrêtée.',
  'importing.nothingChosen': 'Il n’y a pas de mots à ajouter. Il faut d’abord choisir un fichier.',

  'importing.kind.word':
    'C’est un ancien document Word (.doc). Il faut l’ouvrir et l’enregistrer en .docx.',
  'importing.kind.pdf':
    'C’est un PDF. Il faut l’ouvrir, puis copier les mots et les coller ici, ou les enregistrer en .txt.',
  'importing.kind.rtf':
    'C’est un document en texte enrichi (RTF). Il faut l’ouvrir, puis copier les mots et les coller ici, ou les enregistrer en .txt.',
  'importing.kind.markup':
    'C’est une page web ou un fichier XML. Il faut l’ouvrir, puis copier les mots et les coller ici, ou les enregistrer en .txt.',
  'importing.kind.powerPoint':
    'C’est un fichier PowerPoint. Il faut l’ouvrir, puis copier les mots et les coller ici, ou les enregistrer en .txt.',
  'importing.kind.picture':
    'C’est une image, et Wordtable ne peut pas y lire les mots. Il faut les taper ou les coller.',
  'importing.kind.encrypted':
    'Ce fichier a un mot de passe. Il faut l’ouvrir et en enregistrer une copie sans mot de passe.',
  'importing.kind.xls':
    'C’est un ancien fichier Excel (.xls). Il faut l’ouvrir et l’enregistrer en .xlsx ou .csv.',
  'importing.kind.xlsb':
    'C’est un fichier Excel binaire (.xlsb). Il faut l’ouvrir et l’enregistrer en .xlsx ou .csv.',
  'importing.kind.oldOffice':
    'C’est un ancien fichier Word ou Excel. Il faut l’ouvrir et l’enregistrer en .txt ou .xlsx.',
  'importing.kind.openDocument':
    'C’est un fichier OpenDocument. Il faut l’ouvrir et l’enregistrer en .xlsx ou .docx.',
  'importing.kind.iWork':
    'C’est un fichier Numbers ou Pages. Il faut l’ouvrir et l’exporter en .xlsx, .csv ou .txt.',
  'importing.kind.zip':
    'C’est un fichier zip. Il faut le décompresser, puis choisir la liste de mots qu’il contient.',

  'importing.skip.heading': 'un titre ou un en-tête',
  'importing.skip.phrase': 'plusieurs mots',
  'importing.skip.hyphen': 'contient un trait d’union',
  'importing.skip.apostrophe': 'contient une apostrophe',
  'importing.skip.script': 'contient des lettres qu’aucune carte ne porte',
  'importing.skip.digit': 'contient un chiffre',
  'importing.skip.symbol': 'contient un signe qui n’est pas une lettre',
  'importing.skip.short': 'une seule lettre',
  'importing.skip.long': 'trop long',
  'importing.skip.nameless': 'pas de nom d’élève',
  'importing.skip.unwanted': 'écarté à votre demande',
  'importing.skip.repeat': 'déjà dans la liste',
  'importing.skip.twin': 'mêmes cartes qu’un mot précédent',
  'importing.skip.wordless': 'rien dans la colonne des mots',
  'importing.lostLetter':
    'Avec ces cartes, «\u00a0{written}\u00a0» devient «\u00a0{word}\u00a0». Si les mots sont en {language}, il faut choisir cette langue ci-dessus.',
} as const;
