import { hu } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: hu,
  appName: 'Akasztófa',
  menu: 'Menü',
  close: 'Bezárás',
  play: 'Játék',
  daily: 'A nap szava',
  evil: 'Gonosz',
  twoPlayers: 'Két játékos',
  lists: 'Listáim',
  stats: 'Statisztika',
  settings: 'Beállítások',
  help: 'Szabályok',
  project: 'Teljes képernyő',
  loadFailed: 'Nem sikerült betölteni. Ellenőrizd a kapcsolatot!',
  notFound: 'Ezen a címen nincs semmi.',
  cannotSave:
    'A böngésző most nem tud menteni. Játszhatsz, de újratöltéskor a változások elvesznek.',
  setAside: 'Néhány mentett adat sérült, vagy újabb verzióból való. Érintetlenül félretettük.',
  easy: 'Könnyű',
  normal: 'Közepes',
  hard: 'Nehéz',
  sound: 'Hang',
  fromNextWord: 'A kör megmarad. Az új szavak és a nehézség a következő szótól érvényes.',
  quit: 'Kilépés',
  mix: 'Vegyes szavak',
  askLeave: 'Itt hagyod ezt a szót? Vereségnek számít.',
  askReset: 'Újrakezded ezt a szót? Ez a próbálkozás vereségnek számít.',
  replayNote: 'Ez ismétlés volt. Csak az első próbálkozás számít.',
  winStreak: plural('hu', { other: '# győzelem egymás után' }),
  flawless: 'Egyetlen hiba nélkül!',
  closeCall: 'Az utolsó életeddel!',
  soClose: 'Csak egy betű hiányzott!',
  updateReady: 'Új verzió érhető el. A játékod megmarad.',
  update: 'Frissítés',
  wordsUnavailable: (language) =>
    `A választott szavakat (${language}) nem sikerült betölteni, most ezekkel játszol.`,
  coach: 'Edző',
  riddle: 'Kitalálom a szavad',
  digraphNote: (key) =>
    `Az olyan billentyűnél, mint ${key}, írd be mindkét betűt. Ha csak az első kell, nyomj utána Entert.`,
};

export default text;
