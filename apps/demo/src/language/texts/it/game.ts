import { it } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: it,
  appName: 'L’impiccato',
  menu: 'Menu',
  close: 'Chiudi',
  play: 'Gioca',
  daily: 'Parola del giorno',
  evil: 'Perfido',
  twoPlayers: 'Due giocatori',
  lists: 'Le mie liste',
  stats: 'Statistiche',
  settings: 'Impostazioni',
  help: 'Come si gioca',
  project: 'Schermo intero',
  loadFailed: 'Caricamento non riuscito. Controlla la connessione.',
  notFound: 'A questo indirizzo non c’è nulla.',
  cannotSave:
    'Questo browser ora non può salvare. Puoi giocare, ma ricaricando perderai le modifiche.',
  setAside:
    'Alcuni dati salvati sono danneggiati o di una versione più recente. Restano da parte, intatti.',
  easy: 'Facile',
  normal: 'Normale',
  hard: 'Difficile',
  sound: 'Suono',
  fromNextWord:
    'La partita in corso resta. Le nuove parole e la difficoltà valgono dalla prossima parola.',
  quit: 'Esci',
  mix: 'Un po’ di tutto',
  askLeave: 'Lasciare questa parola? Conterà come persa.',
  askReset: 'Ricominciare questa parola? Questo tentativo conterà come perso.',
  replayNote: 'L’hai rigiocata. Conta solo il primo tentativo.',
  winStreak: plural('it', { one: '# vittoria di fila', other: '# vittorie di fila' }),
  flawless: 'Neanche un errore!',
  closeCall: 'All’ultima vita!',
  soClose: 'Mancava solo una lettera!',
  updateReady: 'C’è una nuova versione. La tua partita resta salvata.',
  update: 'Aggiorna',
  wordsUnavailable: (language) =>
    `Non è stato possibile caricare le parole scelte (${language}). Per ora giochi con queste.`,
  coach: 'Allenatore',
  riddle: 'Indovino la tua',
  digraphNote: (key) =>
    `Scrivi le due lettere di un tasto come ${key}. Per la prima da sola, scrivila e premi Invio.`,
};

export default text;
