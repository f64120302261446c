import animals from '@hangman-kit/words/ca/animals';
import countries from '@hangman-kit/words/ca/countries';
import food from '@hangman-kit/words/ca/food';
import things from '@hangman-kit/words/ca/things';

export default [animals, food, things, countries];
