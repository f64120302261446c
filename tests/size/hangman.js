import '../../dist/ui/styles.css';

export { Hangman } from '../../dist/index.js';
