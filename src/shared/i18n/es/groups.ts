export const groups = {
  'groups.tableName': 'Mesa {number}',
  'groups.nobodyHere': 'Aún no se ha unido nadie.',
  'groups.notJoined': 'Esa persona no se ha unido a esta lección.',
  'groups.tableGone': 'Esa mesa ya no existe.',
  'groups.tableFull': 'La mesa {number} está llena. Una mesa tiene {most} asientos como mucho.',
  'groups.noSeatInGame':
    'La mesa {number} no tendrá asientos libres hasta que termine su partida. Saca antes a alguien, o elige una mesa nueva.',
  'groups.finishFirst': 'Algunas mesas siguen jugando. Termina antes sus partidas.',
  'groups.listInUse': 'La clase está jugando con esta lista. Termina primero y luego elige otra.',
  'groups.languageInUse': 'La clase está jugando. Cambia el idioma cuando termine.',
  'groups.cannotStart': 'La mesa {number} no puede empezar. {why}',
  'groups.standIn': 'Un bot juega por ti',
  'groups.standInDetail': 'El asiento sigue siendo tuyo.',
  'groups.comeBack': 'Ya volví',
} as const;
