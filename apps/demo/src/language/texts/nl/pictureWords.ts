import animals from '@hangman-kit/words/nl/animals';
import countries from '@hangman-kit/words/nl/countries';
import food from '@hangman-kit/words/nl/food';
import things from '@hangman-kit/words/nl/things';

export default [animals, food, things, countries];
