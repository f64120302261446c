import animals from '@hangman-kit/words/fi/animals';
import countries from '@hangman-kit/words/fi/countries';
import food from '@hangman-kit/words/fi/food';
import things from '@hangman-kit/words/fi/things';

export default [animals, food, things, countries];
