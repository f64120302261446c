import { nl } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: nl,
  appName: 'Galgje',
  menu: 'Menu',
  close: 'Sluiten',
  play: 'Spelen',
  daily: 'Woord van de dag',
  evil: 'Gemeen',
  twoPlayers: 'Twee spelers',
  lists: 'Mijn lijsten',
  stats: 'Statistieken',
  settings: 'Instellingen',
  help: 'Speluitleg',
  project: 'Volledig scherm',
  loadFailed: 'Laden is niet gelukt. Controleer je verbinding.',
  notFound: 'Op dit adres staat niets.',
  cannotSave:
    'Deze browser kan nu niet opslaan. Je kunt spelen, maar bij herladen raak je je wijzigingen kwijt.',
  setAside:
    'Sommige opgeslagen gegevens zijn beschadigd of van een nieuwere versie. Ze worden ongewijzigd apart bewaard.',
  easy: 'Makkelijk',
  normal: 'Normaal',
  hard: 'Moeilijk',
  sound: 'Geluid',
  fromNextWord:
    'Je ronde blijft bewaard. Nieuwe woorden en de moeilijkheid gelden vanaf het volgende woord.',
  quit: 'Stoppen',
  mix: 'Van alles wat',
  askLeave: 'Dit woord verlaten? Het telt dan als verloren.',
  askReset: 'Dit woord opnieuw beginnen? Deze poging telt dan als verloren.',
  replayNote: 'Dit was een herhaling. Alleen je eerste poging telt.',
  winStreak: plural('nl', { one: '# keer op rij gewonnen', other: '# keer op rij gewonnen' }),
  flawless: 'Geen enkele fout!',
  closeCall: 'Met je laatste leven!',
  soClose: 'Op één letter na!',
  updateReady: 'Er is een nieuwe versie. Je spel blijft bewaard.',
  update: 'Bijwerken',
  wordsUnavailable: (language) =>
    `De gekozen woorden (${language}) konden niet worden geladen. Je speelt voorlopig met deze.`,
  coach: 'Coach',
  riddle: 'Ik raad jouw woord',
  digraphNote: (key) =>
    `Typ beide letters van een toets als ${key}. Alleen de eerste? Typ die en druk op Enter.`,
};

export default text;
