import { fi } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: fi,
  appName: 'Hirsipuu',
  menu: 'Valikko',
  close: 'Sulje',
  play: 'Pelaa',
  daily: 'Päivän sana',
  evil: 'Ilkeä',
  twoPlayers: 'Kaksinpeli',
  lists: 'Omat listat',
  stats: 'Tilastot',
  settings: 'Asetukset',
  help: 'Peliohje',
  project: 'Koko näyttö',
  loadFailed: 'Lataus ei onnistunut. Tarkista yhteys.',
  notFound: 'Tässä osoitteessa ei ole mitään.',
  cannotSave:
    'Selain ei voi nyt tallentaa. Voit pelata, mutta muutokset katoavat, jos lataat sivun uudelleen.',
  setAside:
    'Osa tallennetuista tiedoista on vioittunut tai uudemmasta versiosta. Ne on siirretty koskemattomina syrjään.',
  easy: 'Helppo',
  normal: 'Tavallinen',
  hard: 'Vaikea',
  sound: 'Ääni',
  fromNextWord: 'Kierros säilyy. Uudet sanat ja vaikeustaso alkavat seuraavasta sanasta.',
  quit: 'Lopeta',
  mix: 'Sekalaiset sanat',
  askLeave: 'Jätätkö tämän sanan? Se lasketaan häviöksi.',
  askReset: 'Aloitatko sanan alusta? Tämä yritys lasketaan häviöksi.',
  replayNote: 'Tämä oli uusinta. Vain ensimmäinen yritys lasketaan.',
  winStreak: plural('fi', { one: '# voitto putkeen', other: '# voittoa putkeen' }),
  flawless: 'Ei yhtään virhettä!',
  closeCall: 'Viimeisellä elämällä!',
  soClose: 'Vain yksi kirjain puuttui!',
  updateReady: 'Uusi versio on valmis. Pelisi säilyy.',
  update: 'Päivitä',
  wordsUnavailable: (language) =>
    `Valitsemiasi sanoja (${language}) ei voitu ladata, joten pelaat toistaiseksi näillä.`,
  coach: 'Valmentaja',
  riddle: 'Arvaan sinun sanasi',
  digraphNote: (key) =>
    `Kirjoita näppäimen, kuten ${key}, molemmat kirjaimet. Pelkän ensimmäisen saat painamalla sen jälkeen Enteriä.`,
};

export default text;
