/*
 * The German catalogue is model-written. Players are “du”, teachers “Sie”. Its terms:
 *
 * table Tisch · seat Platz · host Spielleitung · player Person · table view Tischansicht
 * turn Zug · round Runde · circle einmal reihum · the line Reihe · pile, deck Stapel
 * play a word legen · swap tauschen · trade Gratistausch · discard ablegen · offer bieten, Gebot
 * challenge anzweifeln · stands gilt · hint Tipp · handicap Ausgleich · Make it fair Fair-Modus
 * score sheet Punktezettel · score book Punktebuch · log Verlauf · review Rückblick
 * by the book Original · puzzle Rätsel · par Ziel · a game's lesson Lernspiel
 * a class's lesson Stunde · teacher Lehrkraft · pupil Kind · spelling word Lernwort
 */
export const common = {
  text: '{text}',
  unknownMessage: 'Aktualisiere Wordtable, um diese Nachricht zu lesen.',
  cancel: 'Abbrechen',
  close: 'Schließen',
  done: 'Fertig',
  leave: 'Verlassen',
  ok: 'OK',
  cards: '{count, plural, one {# Karte} other {# Karten}}',
  points: '{count, plural, one {# Punkt} other {# Punkte}}',
  words: '{count, plural, one {# Wort} other {# Wörter}}',
  'level.easy': 'Leicht',
  'level.medium': 'Mittel',
  'level.hard': 'Schwer',
  'level.expert': 'Profi',

  'keyName.enter': 'Eingabe',
  'keyName.backspace': 'Rücktaste',
  'keyName.escape': 'Esc',
  'keyName.tab': 'Tab',
  'keyName.space': 'Leertaste',
  'keyName.control': 'Strg',
  'keyName.shift': 'Umschalt',
  'botName.otter': 'Otter',
  'botName.heron': 'Reiher',
  'botName.badger': 'Dachs',
  'botName.puffin': 'Pinguin',
  'botName.hedgehog': 'Igel',
  'botName.wombat': 'Wombat',

  'comfort.textSize': 'Schriftgröße',
  'comfort.percent': '{percent}\u00a0%',
  'comfort.contrast': 'Hoher Kontrast',
  'comfort.contrastHint': 'Kräftigere Farben und klare Ränder.',
  'comfort.rows': 'Gerade Zeilen',
  'comfort.rowsHint': 'Die Reihe in WordSpiel läuft von links nach rechts, ohne Spirale.',
  'comfort.readAloud': 'Vorlesen',
  'comfort.readAloudHint': 'Sagt, wer dran ist, und jedes gelegte Wort.',
  'comfort.readingAloud': 'Vorlesen ist an.',
  'comfort.noVoice': 'Dieses Gerät hat keine Stimme für {language} und kann darum nicht vorlesen.',
  'comfort.sayWord': 'Vorlesen',

  'locale.choose': 'Anzeigesprache',
  'locale.notFetched':
    '{name} konnte nicht geladen werden. Prüfe das WLAN und versuch es noch einmal.',

  'people.playedBefore': 'Schon mal dabei',
  'people.tapToSeat': 'Du spielst an diesem Gerät? Tippe auf deinen Namen.',
  'people.seat': '{name} dazuholen',
  'people.more': 'Noch {count}',
  'people.changeLook': 'Bild von {name} ändern',
  'people.picture': 'Bild',
  'people.colour': 'Farbe',
  'people.takenBy': '{picture}: hat schon {name}',
  'people.pictureTaken': 'Das Bild hat schon {name}. Wähle ein anderes.',
  'people.notYours':
    'Dieses Gerät ist nicht als das Gerät dieser Person bekannt. Bitte den Gastgeber, es zu bestätigen.',
  'people.classmates': 'Das sind zwei Kinder derselben Klasse. Wähle jemand anderen.',
  'people.kept': 'Der Computer des Gastgebers speichert deinen Fortschritt.',
  'people.keptInClass': 'Der Computer deiner Lehrkraft speichert deinen Fortschritt.',
  'people.newDevice': 'Ein neues Gerät',
  'people.isThis': 'Ist das {name}?',
  'people.giveSeat': 'Platz an {name} übergeben?',
  'people.isThis.detail':
    'Ein neues Gerät spielt als {name} mit. Mit „Ja“ bekommt es Hilfen und Fortschritt.',
  'people.yes': 'Ja, das ist {name}',
  'people.no': 'Jemand anderes',
  'people.onNewDevices':
    '{count, plural, one {# Kind hat ein neues Gerät} other {# Kinder haben neue Geräte}}',
  'people.onNewDevices.detail':
    'Sie können schon spielen. Hilfe, Ausgleich und Fortschritt eines Kindes bekommt ein Gerät erst, wenn Sie es bestätigen.',
  'people.check': 'Prüfen',
  'people.yesToAll': 'Ja für alle',
  'people.atHome': 'Spielt auch am Familientisch?',
  'people.atHome.already': 'Das ist {name} vom Familientisch. Löschen gilt hier und dort.',
  'people.atHome.ask': 'Sind {pupil} und {name} dieselbe Person?',
  'people.atHome.warning':
    'Sie haben dann ein Bild, eine Spielstärke und einen Verlauf. Das lässt sich nicht rückgängig machen.',
  'people.botLook': 'Ein Bot behält sein eigenes Bild.',

  'colour.coral': 'Rot',
  'colour.sky': 'Blau',
  'colour.lime': 'Grün',
  'colour.violet': 'Lila',
  'colour.orange': 'Orange',
  'colour.teal': 'Türkis',
  'colour.pink': 'Rosa',
  'colour.sand': 'Sand',

  'picture.cat': 'Katze',
  'picture.rabbit': 'Hase',
  'picture.turtle': 'Schildkröte',
  'picture.bird': 'Vogel',
  'picture.dog': 'Hund',
  'picture.fish': 'Fisch',
  'picture.squirrel': 'Eichhörnchen',
  'picture.panda': 'Panda',
  'picture.snail': 'Schnecke',
  'picture.rocket': 'Rakete',
  'picture.sailboat': 'Boot',
  'picture.flower': 'Blume',
  'picture.star': 'Stern',
  'picture.guitar': 'Gitarre',
  'picture.cherry': 'Kirschen',
  'picture.crown': 'Krone',

  'kit.yourName': 'Dein Name',
  'kit.less': 'Weniger',
  'kit.more': 'Mehr',
  'kit.lettersAndMore': '{spelled} und {hidden} weitere',
  'kit.wildCard': 'Joker',
  'kit.apostrophe': 'Apostroph',
  'kit.slip':
    '{slip, select, missing {eine Lücke} undoubled {eine Lücke} extra {{spelled} ist zu viel} doubled {{spelled} ist zu viel} swapped {{spelled} vertauscht} other {{spelled} ist falsch}}',
  'kit.drawPile': 'Stapel',
  'kit.pile': '{name}: {count, plural, one {# Karte} other {# Karten}}',
  'kit.safeguard': 'Schutzregel',
  'kit.ruling': 'Unsere Regel',
  'kit.reset': 'Zurücksetzen',
  'kit.askFirst': '{action}?',
  'kit.usualNumbers': 'Übliche Zahlen nehmen',
  'kit.numbersLost': 'Deine eingegebenen Zahlen gehen verloren.',

  'preferences.title': 'Einstellungen',
  'preferences.theme': 'Aussehen',
  'preferences.auto': 'Auto',
  'preferences.light': 'Hell',
  'preferences.dark': 'Dunkel',
  'preferences.sound': 'Ton',
  'preferences.soundHint': 'Wenn du dran bist, und in deinen letzten zehn Sekunden.',
  'preferences.capitals': 'Großbuchstaben',
  'preferences.capitalsHint': 'Auf Karten mit kleinen Buchstaben.',
  'preferences.shortcuts': 'Tastenkürzel',

  'about.version': 'Version {version}',
  'about.electron': 'Electron {version}',
  'about.title': 'Über Wordtable',
  'about.makers':
    'WordSpiel ist von Marsha J. Falco und erscheint bei Set Enterprises. Spellitony ist von Tony’s Fun Factory. Wordtable ist mit keinem von ihnen verbunden.',
  'about.spellingLists':
    'Die fertigen Lernwortlisten enthalten die Wörter des englischen Lehrplans (Open Government Licence v3.0) und die häufigen Wörter nach Dolch und Fry.',
  'about.ownLicence':
    'Der eigene Code von Wordtable darf unter der MIT-Lizenz frei genutzt und weitergegeben werden.',
  'about.licences': 'Lizenzen',
  'about.noLicences': 'Die Lizenzen ließen sich nicht laden.',
  'library.back': 'Zurück',
} as const;
