import { sv } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: sv,
  appName: 'Hänga gubbe',
  menu: 'Meny',
  close: 'Stäng',
  play: 'Spela',
  daily: 'Dagens ord',
  evil: 'Elak',
  twoPlayers: 'Två spelare',
  lists: 'Mina listor',
  stats: 'Statistik',
  settings: 'Inställningar',
  help: 'Så spelar du',
  project: 'Helskärm',
  loadFailed: 'Det gick inte att läsa in. Kontrollera anslutningen.',
  notFound: 'Det finns inget på den här adressen.',
  cannotSave:
    'Webbläsaren kan inte spara just nu. Du kan spela, men ändringarna försvinner om du laddar om.',
  setAside: 'Vissa sparade data är skadade eller från en nyare version. De sparas separat, orörda.',
  easy: 'Lätt',
  normal: 'Normal',
  hard: 'Svår',
  sound: 'Ljud',
  fromNextWord: 'Din omgång finns kvar. Nya ord och ny svårighet gäller från nästa ord.',
  quit: 'Avsluta',
  mix: 'Lite av varje',
  askLeave: 'Lämna det här ordet? Det räknas som en förlust.',
  askReset: 'Börja om med ordet? Det här försöket räknas som en förlust.',
  replayNote: 'Det var ett omspel. Bara första försöket räknas.',
  winStreak: plural('sv', { one: '# vinst i rad', other: '# vinster i rad' }),
  flawless: 'Inte ett enda fel!',
  closeCall: 'På sista livet!',
  soClose: 'Bara en bokstav ifrån!',
  updateReady: 'Det finns en ny version. Ditt spel sparas.',
  update: 'Uppdatera',
  wordsUnavailable: (language) =>
    `Orden du valde (${language}) gick inte att läsa in, så du spelar med de här så länge.`,
  coach: 'Tränare',
  riddle: 'Jag gissar ditt ord',
  digraphNote: (key) =>
    `Skriv båda bokstäverna i en tangent som ${key}. För bara den första, skriv den och tryck Enter.`,
};

export default text;
