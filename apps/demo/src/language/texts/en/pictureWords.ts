import animals from '@hangman-kit/words/en/animals';
import countries from '@hangman-kit/words/en/countries';
import food from '@hangman-kit/words/en/food';
import things from '@hangman-kit/words/en/things';

export default [animals, food, things, countries];
