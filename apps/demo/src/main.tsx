import '@hangman-kit/ui/styles.css';
import '@hangman-kit/ui/ink.css';
import './controls/theme.css';
import './controls/controls.css';
import './controls/dialog.css';
import './shell/header.css';
import './shell/layout.css';
import './game/game.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { registerServiceWorker } from './data/offline.ts';
import { giveEachDayItsSlot } from './data/rounds.ts';
import { App } from './shell/App.tsx';
import { ignoreDoubleTaps } from './shell/ignoreDoubleTaps.ts';
import { forwardAddresses } from './shell/useAddress.ts';

giveEachDayItsSlot();
forwardAddresses();
ignoreDoubleTaps();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
registerServiceWorker();
