import { cs } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: cs,
  appName: 'Šibenice',
  menu: 'Nabídka',
  close: 'Zavřít',
  play: 'Hrát',
  daily: 'Slovo dne',
  evil: 'Zákeřná',
  twoPlayers: 'Dva hráči',
  lists: 'Moje seznamy',
  stats: 'Statistiky',
  settings: 'Nastavení',
  help: 'Jak hrát',
  project: 'Celá obrazovka',
  loadFailed: 'Načtení se nezdařilo. Zkontroluj připojení.',
  notFound: 'Na této adrese nic není.',
  cannotSave: 'Prohlížeč teď nemůže ukládat. Hrát můžeš, ale po obnovení stránky se změny ztratí.',
  setAside:
    'Některá uložená data jsou poškozená nebo z novější verze. Zůstávají nedotčená stranou.',
  easy: 'Lehká',
  normal: 'Střední',
  hard: 'Těžká',
  sound: 'Zvuk',
  fromNextWord: 'Kolo zůstává. Nová slova a obtížnost platí od dalšího slova.',
  quit: 'Konec',
  mix: 'Různá slova',
  askLeave: 'Opustit toto slovo? Bude se počítat jako prohra.',
  askReset: 'Začít slovo znovu? Tento pokus se bude počítat jako prohra.',
  replayNote: 'To bylo opakování. Počítá se jen první pokus.',
  winStreak: plural('cs', {
    one: '# výhra v řadě',
    few: '# výhry v řadě',
    other: '# výher v řadě',
  }),
  flawless: 'Bez jediné chyby!',
  closeCall: 'S posledním životem!',
  soClose: 'Chybělo jediné písmeno!',
  updateReady: 'Je připravena nová verze. Hra ti zůstane.',
  update: 'Aktualizovat',
  wordsUnavailable: (language) =>
    `Vybraná slova (${language}) se nepodařilo načíst, zatím hraješ s těmito.`,
  coach: 'Trenér',
  riddle: 'Uhodnu tvé slovo',
  digraphNote: (key) =>
    `U klávesy jako ${key} napiš obě písmena. Samotné první písmeno potvrď Enterem.`,
};

export default text;
