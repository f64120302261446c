import animals from '@hangman-kit/words/de/animals';
import countries from '@hangman-kit/words/de/countries';
import food from '@hangman-kit/words/de/food';
import things from '@hangman-kit/words/de/things';

export default [animals, food, things, countries];
