'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'zwierzę',
  plant: 'roślina',
  food: 'jedzenie lub picie',
  flag: 'flaga państwa',
  travel: 'podróże',
  clothes: 'coś do noszenia',
  place: 'miejsce',
  sky: 'niebo lub pogoda',
  music: 'muzyka',
  play: 'sport lub zabawa',
  other: 'przedmiot lub symbol',
};

/** Model-translated. */
export const pl: Messages = {
  locale: 'pl',
  board: 'Gra słowna',
  keys: 'Litery',
  correctKey: (letter) => `${letter}, dobrze`,
  wrongKey: (letter) => `${letter}, źle`,
  wordLength: (count) =>
    plural('pl', count, { one: '# litera', few: '# litery', many: '# liter', other: '# litery' }),
  blank: 'puste',
  space: 'spacja',
  missedLetter: (letter) => `brakujące ${letter}`,
  idle: 'Nie ma jeszcze słowa.',
  emptyList: 'Na liście nie ma słowa do gry.',
  start: 'Wybierz literę.',
  hit: (letter, count) =>
    `${letter} występuje ${plural('pl', count, { one: 'raz', other: '# razy' })}.`,
  miss: (letter) => `W słowie nie ma ${letter}.`,
  wordMiss: (word) => `${word} to nie to słowo.`,
  revealed: (letter) => `Darmowa litera to ${letter}.`,
  repeat: (guess) => `To już było: ${guess}.`,
  invalidLetter: 'Wpisz jedną literę z klawiatury.',
  invalidWord: 'Wpisz całe słowo.',
  won: 'Wygrana!',
  lost: 'Przegrana.',
  answer: 'Szukane słowo:',
  livesLeft: (count) =>
    plural('pl', count, {
      one: 'Została # próba',
      few: 'Zostały # próby',
      many: 'Zostało # prób',
      other: 'Zostało # próby',
    }),
  misses: 'Błędy:',
  hint: 'Podpowiedź',
  freeLetter: 'Darmowa litera',
  giveUp: 'Poddaj się',
  reset: 'Od nowa',
  next: 'Następne słowo',
  guessLabel: 'Twoja próba',
  guessLetter: 'Zgadnij',
  guessWord: 'Zgadnij całe słowo',
  askSecret: 'Wpisz słowo, które odgadnie ktoś inny.',
  secretWord: 'Tajne słowo',
  secretHint: 'Podpowiedź (opcjonalnie)',
  showSecret: 'Pokaż',
  submitSecret: 'Start',
  nothingToGuess: 'Słowo musi mieć literę z tego alfabetu.',
  tooLong: 'Słowo jest za długie: najwyżej 200 znaków.',
  lettersWithoutKey: (letters) => `Brak klawisza dla ${letters}: widoczne od początku.`,
  gallows: (misses, lives) => `Ludzik na szubienicy. Narysowane części: ${misses} z ${lives}.`,
  gallowsWon: 'Uwolniony ludzik podskakuje.',
  snowman: (misses, lives) => `Bałwan w słońcu. Stopione części: ${misses} z ${lives}.`,
  snowmanWon: 'Bałwan cieszy się, bo pada śnieg.',
  door: (misses, lives) => `Ktoś jest wypychany za drzwi: krok ${misses} z ${lives}.`,
  doorWon: 'Ludzik zostaje i skacze z radości.',
  loading: 'Wczytywanie…',
  noKey: (letter) => `Nie ma klawisza ${letter}. Zmień klawiaturę albo dotknij litery.`,
  pictureHint: (kind) => `Podpowiedź obrazkowa: ${kinds[kind]}.`,
  sendFailed: 'Nie udało się wysłać.',
  retry: 'Spróbuj ponownie',
  progress: (position, total) => `Słowo ${position} z ${total}`,
  practice: 'Powtórka',
  secondsLeft: (seconds) =>
    plural('pl', seconds, {
      one: 'Została # sekunda',
      few: 'Zostały # sekundy',
      many: 'Zostało # sekund',
      other: 'Zostało # sekundy',
    }),
  timeUp: 'Czas minął.',
  results: 'Wyniki',
  score: (won, total) => `Odgadnięte: ${won} z ${total}.`,
  outcome: (outcome) =>
    ({
      won: 'Odgadnięte',
      lost: 'Nieodgadnięte',
      'gave-up': 'Poddane',
      'timed-out': 'Koniec czasu',
    })[outcome],
  missCount: (count) =>
    plural('pl', count, { one: '# błąd', few: '# błędy', many: '# błędów', other: '# błędu' }),
  practise: 'Powtórz nieodgadnięte',
  restart: 'Zacznij od nowa',
} satisfies Required<Messages>;
