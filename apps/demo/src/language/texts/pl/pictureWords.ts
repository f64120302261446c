import animals from '@hangman-kit/words/pl/animals';
import countries from '@hangman-kit/words/pl/countries';
import food from '@hangman-kit/words/pl/food';
import things from '@hangman-kit/words/pl/things';

export default [animals, food, things, countries];
