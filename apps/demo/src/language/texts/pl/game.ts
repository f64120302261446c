import { pl } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: pl,
  appName: 'Wisielec',
  menu: 'Menu',
  close: 'Zamknij',
  play: 'Graj',
  daily: 'Słowo dnia',
  evil: 'Złośliwy',
  twoPlayers: 'Dwóch graczy',
  lists: 'Moje listy',
  stats: 'Statystyki',
  settings: 'Ustawienia',
  help: 'Jak grać',
  project: 'Pełny ekran',
  loadFailed: 'Nie udało się wczytać. Sprawdź połączenie.',
  notFound: 'Pod tym adresem nic nie ma.',
  cannotSave:
    'Ta przeglądarka nie może teraz zapisywać. Możesz grać, ale odświeżenie usunie zmiany.',
  setAside:
    'Część zapisanych danych jest uszkodzona lub pochodzi z nowszej wersji. Zachowano je osobno, bez zmian.',
  easy: 'Łatwy',
  normal: 'Średni',
  hard: 'Trudny',
  sound: 'Dźwięk',
  fromNextWord: 'Twoja runda zostaje. Nowe słowa i trudność obowiązują od następnego słowa.',
  quit: 'Zakończ',
  mix: 'Wszystkiego po trochu',
  askLeave: 'Zostawić to słowo? Będzie liczone jako przegrana.',
  askReset: 'Zacząć to słowo od nowa? Ta próba będzie liczona jako przegrana.',
  replayNote: 'To była powtórka. Liczy się pierwsza próba.',
  winStreak: plural('pl', {
    one: '# wygrana z rzędu',
    few: '# wygrane z rzędu',
    many: '# wygranych z rzędu',
    other: '# wygranej z rzędu',
  }),
  flawless: 'Ani jednego błędu!',
  closeCall: 'Na ostatnim życiu!',
  soClose: 'Zabrakło jednej litery!',
  updateReady: 'Jest nowa wersja. Twoja gra zostanie zachowana.',
  update: 'Zaktualizuj',
  wordsUnavailable: (language) =>
    `Nie udało się wczytać wybranych słów (${language}), więc na razie grasz tymi.`,
  coach: 'Trener',
  riddle: 'Zgadnę twoje słowo',
  digraphNote: (key) =>
    `Wpisz obie litery klawisza takiego jak ${key}. Samą pierwszą zatwierdź Enterem.`,
};

export default text;
