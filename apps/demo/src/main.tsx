import '@hangman-kit/ui/styles.css';
import './app/theme.css';
import './app/controls.css';
import './app/layout.css';
import './play/game.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { registerServiceWorker } from './offline/register.ts';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
registerServiceWorker();
