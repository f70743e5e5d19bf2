export const room = {
  'room.needsBrowser':
    'Esto es una clase, y tu Wordtable es demasiado antiguo para entrar. Abre la dirección de la clase en un navegador o actualiza Wordtable.',
  'room.wrongRoom': 'Esa lección terminó. Ahora hay otra cosa en esta dirección.',
  'room.unknownToken': 'Ese enlace es de otra lección. Vuelve a abrir la dirección de la clase.',
  'room.noTable': 'Esa mesa ya se recogió.',
  'room.suspended': 'Tu profe guardó la lección y se fue.',
  'room.closed': 'La lección terminó.',
  'room.cannotSave': 'El equipo de tu profe no puede guardar ahora. Prueba en un rato.',
  'room.fault': 'Algo salió mal en el equipo de tu profe. Prueba otra vez.',

  'room.teacherOnly': 'Solo tu profe puede hacer eso.',
  'room.pupilsOnly': 'Eso es para los dispositivos de estudiantes.',
  'room.nameFirst': 'Primero elige tu nombre.',
  'room.notOpen': 'Tu profe todavía lo está preparando todo.',
  'room.alreadyIn': 'Ya entraste como {name}.',
  'room.full':
    'Esta clase está llena: tiene {most, plural, one {# estudiante} other {# estudiantes}}. Elige tu nombre de la lista o pregunta a tu profe.',
  'room.removed': 'Tu profe quitó ese nombre. Vuelve a entrar con el tuyo.',
  'room.claimRefused': 'Tu profe dijo que no a ese nombre. Elige otro o pregúntale.',
  'room.movedDevice': 'Ahora estás jugando en otro dispositivo.',

  'room.classFirst': 'Primero elige una clase.',
  'room.classNeedsName': 'Ponle un nombre a la clase.',
  'room.classExists': 'Ya hay una clase llamada «{name}». Elígela o usa otro nombre.',
  'room.gamesRunning': 'Hay partidas en marcha. Termínalas primero.',
  'room.pupilGone': 'Esa persona ya no está en la clase.',
  'room.nameInUse': 'En la clase ya hay alguien que se llama {name}. Añade una inicial.',
  'room.tooManyPupils':
    'Una clase puede tener {most, plural, one {# estudiante} other {# estudiantes}}, y así serían {count}. Quita algunos nombres o crea dos clases.',
} as const;
