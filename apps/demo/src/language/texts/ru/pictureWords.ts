import animals from '@hangman-kit/words/ru/animals';
import countries from '@hangman-kit/words/ru/countries';
import food from '@hangman-kit/words/ru/food';
import things from '@hangman-kit/words/ru/things';

export default [animals, food, things, countries];
