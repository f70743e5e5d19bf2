export const comfort = {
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
} as const;
