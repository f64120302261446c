'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'un animal',
  plant: 'une plante',
  food: 'à manger ou à boire',
  flag: 'le drapeau d’un pays',
  travel: 'les voyages',
  clothes: 'quelque chose qui se porte',
  place: 'un lieu',
  sky: 'le ciel ou la météo',
  music: 'la musique',
  play: 'le sport ou le jeu',
  other: 'un objet ou un symbole',
};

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
  loading: 'Chargement…',
  noKey: (letter) => `Pas de touche pour ${letter}. Change de clavier ou touche une lettre.`,
  pictureHint: (kind) => `Indice en image : ${kinds[kind]}.`,
  sendFailed: 'L’envoi a échoué.',
  retry: 'Réessayer',
  progress: (position, total) => `Mot ${position} sur ${total}`,
  practice: 'Révision',
  secondsLeft: (seconds) =>
    plural('fr', seconds, { one: 'Il reste # seconde', other: 'Il reste # secondes' }),
  timeUp: 'Temps écoulé.',
  results: 'Résultats',
  score: (won, total) => `Tu en as trouvé ${won} sur ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Trouvé', lost: 'Manqué', 'gave-up': 'Abandonné', 'timed-out': 'Temps écoulé' })[
      outcome
    ],
  missCount: (count) => plural('fr', count, { one: '# erreur', other: '# erreurs' }),
  practise: 'Revoir les mots manqués',
  restart: 'Tout recommencer',
} satisfies Required<Messages>;
