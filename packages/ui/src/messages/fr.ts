'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

/** Model-translated. */
export const fr: Messages = {
  locale: 'fr',
  board: 'Jeu de lettres',
  keys: 'Lettres',
  correctKey: (letter) => `${letter}, juste`,
  wrongKey: (letter) => `${letter}, faux`,
  wordLength: (count) => plural('fr', count, { one: '# lettre', other: '# lettres' }),
  blank: 'vide',
  space: 'espace',
  missedLetter: (letter) => `${letter} manqué`,
  idle: 'Pas encore de mot.',
  emptyList: 'La liste ne contient aucun mot jouable.',
  start: 'Choisis une lettre.',
  hit: (letter, count) =>
    `Le ${letter} apparaît ${plural('fr', count, { one: 'une fois', other: '# fois' })}.`,
  miss: (letter) => `Le ${letter} n’est pas dans le mot.`,
  wordMiss: (word) => `${word} n’est pas le bon mot.`,
  revealed: (letter) => `Ta lettre offerte est le ${letter}.`,
  repeat: (guess) => `Tu as déjà essayé ${guess}.`,
  invalidLetter: 'Saisis une seule lettre du clavier.',
  invalidWord: 'Saisis le mot entier.',
  won: 'Gagné !',
  lost: 'Perdu.',
  answer: 'Le mot était',
  livesLeft: (count) => plural('fr', count, { one: '# essai restant', other: '# essais restants' }),
  misses: 'Erreurs :',
  hint: 'Indice',
  freeLetter: 'Lettre offerte',
  giveUp: 'Abandonner',
  reset: 'Rejouer',
  next: 'Mot suivant',
  guessLabel: 'Ta proposition',
  guessLetter: 'Proposer',
  guessWord: 'Proposer le mot entier',
  askSecret: 'Saisis un mot à faire deviner.',
  secretWord: 'Mot secret',
  secretHint: 'Indice (facultatif)',
  showSecret: 'Afficher',
  submitSecret: 'Commencer',
  nothingToGuess: 'Le mot doit contenir une lettre de cet alphabet.',
  tooLong: 'Le mot est trop long : 200 caractères au plus.',
  lettersWithoutKey: (letters) => `Pas de touche pour ${letters} : affiché dès le début.`,
  gallows: (misses, lives) =>
    `Un bonhomme à la potence. Parties dessinées : ${misses} sur ${lives}.`,
  gallowsWon: 'Le bonhomme saute, libre.',
  snowman: (misses, lives) =>
    `Un bonhomme de neige au soleil. Parties fondues : ${misses} sur ${lives}.`,
  snowmanWon: 'Le bonhomme de neige exulte sous les flocons.',
  door: (misses, lives) => `Quelqu’un est poussé vers la porte : étape ${misses} sur ${lives}.`,
  doorWon: 'Le personnage reste et saute de joie.',
};
