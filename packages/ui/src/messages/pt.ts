'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'um animal',
  plant: 'uma planta',
  food: 'comida ou bebida',
  flag: 'a bandeira de um país',
  travel: 'viagens',
  clothes: 'algo para vestir',
  place: 'um lugar',
  sky: 'céu ou clima',
  music: 'música',
  play: 'esporte ou brincadeira',
  other: 'um objeto ou símbolo',
};

/** Model-translated. */
export const pt: Messages = {
  locale: 'pt',
  board: 'Adivinhe a palavra',
  keys: 'Letras',
  correctKey: (letter) => `${letter}, certa`,
  wrongKey: (letter) => `${letter}, errada`,
  wordLength: (count) => plural('pt', count, { one: '# letra', other: '# letras' }),
  blank: 'lacuna',
  space: 'espaço',
  missedLetter: (letter) => `faltou ${letter}`,
  idle: 'Ainda não há palavra.',
  emptyList: 'A lista não tem nenhuma palavra jogável.',
  start: 'Escolha uma letra.',
  hit: (letter, count) =>
    `O ${letter} aparece ${plural('pt', count, { one: 'uma vez', other: '# vezes' })}.`,
  miss: (letter) => `O ${letter} não está na palavra.`,
  wordMiss: (word) => `${word} não é a palavra.`,
  revealed: (letter) => `Sua letra grátis é ${letter}.`,
  repeat: (guess) => `Você já tentou ${guess}.`,
  invalidLetter: 'Digite só uma letra do teclado.',
  invalidWord: 'Digite a palavra inteira.',
  won: 'Você ganhou!',
  lost: 'Você perdeu.',
  answer: 'A palavra era',
  livesLeft: (count) =>
    plural('pt', count, { one: 'Resta # tentativa', other: 'Restam # tentativas' }),
  misses: 'Erros:',
  hint: 'Dica',
  freeLetter: 'Letra grátis',
  giveUp: 'Desistir',
  reset: 'Reiniciar',
  next: 'Próxima palavra',
  guessLabel: 'Seu palpite',
  guessLetter: 'Tentar',
  guessWord: 'Tentar a palavra inteira',
  askSecret: 'Digite uma palavra para outra pessoa adivinhar.',
  secretWord: 'Palavra secreta',
  secretHint: 'Dica (opcional)',
  showSecret: 'Mostrar',
  submitSecret: 'Começar',
  nothingToGuess: 'A palavra precisa de uma letra deste alfabeto.',
  tooLong: 'A palavra é longa demais: no máximo 200 caracteres.',
  lettersWithoutKey: (letters) => `Não há tecla para ${letters}: aparece desde o início.`,
  gallows: (misses, lives) => `Um boneco na forca. Partes desenhadas: ${misses} de ${lives}.`,
  gallowsWon: 'O boneco pula, livre.',
  snowman: (misses, lives) => `Um boneco de neve ao sol. Partes derretidas: ${misses} de ${lives}.`,
  snowmanWon: 'O boneco de neve comemora enquanto neva.',
  door: (misses, lives) => `Alguém é empurrado porta afora: passo ${misses} de ${lives}.`,
  doorWon: 'A pessoa fica e pula de alegria.',
  loading: 'Carregando…',
  noKey: (letter) => `Não há tecla para ${letter}. Troque o teclado ou toque em uma letra.`,
  pictureHint: (kind) => `Dica em figura: ${kinds[kind]}.`,
  sendFailed: 'Não foi possível enviar.',
  retry: 'Tentar de novo',
  progress: (position, total) => `Palavra ${position} de ${total}`,
  practice: 'Treino',
  secondsLeft: (seconds) =>
    plural('pt', seconds, { one: 'Resta # segundo', other: 'Restam # segundos' }),
  timeUp: 'O tempo acabou.',
  results: 'Resultados',
  score: (won, total) => `Você acertou ${won} de ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Acertou', lost: 'Errou', 'gave-up': 'Desistiu', 'timed-out': 'Tempo esgotado' })[
      outcome
    ],
  missCount: (count) => plural('pt', count, { one: '# erro', other: '# erros' }),
  practise: 'Treinar as que errei',
  restart: 'Começar de novo',
} satisfies Required<Messages>;
