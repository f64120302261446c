'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'un animal',
  plant: 'una planta',
  food: 'comida o bebida',
  flag: 'la bandera de un país',
  travel: 'viajes',
  clothes: 'algo que se lleva puesto',
  place: 'un lugar',
  sky: 'el cielo o el tiempo',
  music: 'música',
  play: 'deporte o juego',
  other: 'un objeto o un símbolo',
};

/** Model-translated. */
export const es: Messages = {
  locale: 'es',
  board: 'Adivina la palabra',
  keys: 'Letras',
  correctKey: (letter) => `${letter}, acierto`,
  wrongKey: (letter) => `${letter}, fallo`,
  wordLength: (count) => plural('es', count, { one: '# letra', other: '# letras' }),
  blank: 'hueco',
  space: 'espacio',
  missedLetter: (letter) => `faltó ${letter}`,
  idle: 'Aún no hay palabra.',
  emptyList: 'La lista no tiene ninguna palabra jugable.',
  start: 'Elige una letra.',
  hit: (letter, count) =>
    `La ${letter} aparece ${plural('es', count, { one: 'una vez', other: '# veces' })}.`,
  miss: (letter) => `La ${letter} no está en la palabra.`,
  wordMiss: (word) => `${word} no es la palabra.`,
  revealed: (letter) => `Tu letra gratis es la ${letter}.`,
  repeat: (guess) => `Ya has probado ${guess}.`,
  invalidLetter: 'Escribe una sola letra del teclado.',
  invalidWord: 'Escribe la palabra entera.',
  won: '¡Has ganado!',
  lost: 'Has perdido.',
  answer: 'La palabra era',
  livesLeft: (count) => plural('es', count, { one: 'Queda # intento', other: 'Quedan # intentos' }),
  misses: 'Fallos:',
  hint: 'Pista',
  freeLetter: 'Letra gratis',
  giveUp: 'Rendirse',
  reset: 'Reiniciar',
  next: 'Otra palabra',
  guessLabel: 'Tu intento',
  guessLetter: 'Probar',
  guessWord: 'Probar la palabra entera',
  askSecret: 'Escribe una palabra para que otra persona la adivine.',
  secretWord: 'Palabra secreta',
  secretHint: 'Pista (opcional)',
  showSecret: 'Mostrar',
  submitSecret: 'Empezar',
  nothingToGuess: 'La palabra necesita alguna letra de este alfabeto.',
  tooLong: 'La palabra es demasiado larga: 200 caracteres como máximo.',
  lettersWithoutKey: (letters) => `No hay tecla para ${letters}: se muestra desde el principio.`,
  gallows: (misses, lives) => `Un muñeco en la horca. Partes dibujadas: ${misses} de ${lives}.`,
  gallowsWon: 'El muñeco salta libre.',
  snowman: (misses, lives) =>
    `Un muñeco de nieve al sol. Partes derretidas: ${misses} de ${lives}.`,
  snowmanWon: 'El muñeco de nieve se alegra mientras nieva.',
  door: (misses, lives) => `Empujan a alguien hacia la puerta: paso ${misses} de ${lives}.`,
  doorWon: 'Se queda y salta de alegría.',
  loading: 'Cargando…',
  noKey: (letter) => `No hay tecla para ${letter}. Cambia de teclado o toca una letra.`,
  pictureHint: (kind) => `Pista con dibujo: ${kinds[kind]}.`,
  sendFailed: 'No se ha podido enviar.',
  retry: 'Reintentar',
  progress: (position, total) => `Palabra ${position} de ${total}`,
  practice: 'Repaso',
  secondsLeft: (seconds) =>
    plural('es', seconds, { one: 'Queda # segundo', other: 'Quedan # segundos' }),
  timeUp: 'Se acabó el tiempo.',
  results: 'Resultados',
  score: (won, total) => `Has acertado ${won} de ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Acertada', lost: 'Fallada', 'gave-up': 'Abandonada', 'timed-out': 'Sin tiempo' })[
      outcome
    ],
  missCount: (count) => plural('es', count, { one: '# fallo', other: '# fallos' }),
  practise: 'Repasar las falladas',
  restart: 'Empezar de nuevo',
} satisfies Required<Messages>;
