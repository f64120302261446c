import { es } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: es,
  appName: 'Ahorcado',
  menu: 'Menú',
  close: 'Cerrar',
  play: 'Jugar',
  daily: 'Palabra del día',
  evil: 'Malvado',
  twoPlayers: 'Dos jugadores',
  lists: 'Mis listas',
  stats: 'Estadísticas',
  settings: 'Ajustes',
  help: 'Cómo se juega',
  project: 'Pantalla completa',
  loadFailed: 'No se ha podido cargar. Comprueba tu conexión.',
  notFound: 'No hay nada en esta dirección.',
  cannotSave:
    'Este navegador no puede guardar ahora. Puedes jugar, pero perderás los cambios al recargar.',
  setAside:
    'Algunos datos guardados están dañados o son de una versión más nueva. Se conservan aparte, intactos.',
  easy: 'Fácil',
  normal: 'Normal',
  hard: 'Difícil',
  sound: 'Sonido',
  fromNextWord:
    'Tu ronda se conserva. Las palabras y la dificultad nuevas empiezan con la siguiente palabra.',
  quit: 'Salir',
  mix: 'Un poco de todo',
  askLeave: '¿Dejar esta palabra? Contará como perdida.',
  askReset: '¿Reiniciar esta palabra? Este intento contará como perdido.',
  replayNote: 'Era una repetición. Solo cuenta el primer intento.',
  winStreak: plural('es', { one: '# victoria seguida', other: '# victorias seguidas' }),
  flawless: '¡Ni un fallo!',
  closeCall: '¡Con la última vida!',
  soClose: '¡Por una sola letra!',
  updateReady: 'Hay una versión nueva. Tu partida se conserva.',
  update: 'Actualizar',
  wordsUnavailable: (language) =>
    `No se han podido cargar las palabras que elegiste (${language}), así que de momento juegas con estas.`,
  coach: 'Entrenador',
  riddle: 'Adivino la tuya',
  digraphNote: (key) =>
    `Escribe las dos letras de una tecla como ${key}. Para la primera sola, escríbela y pulsa Intro.`,
};

export default text;
