import animals from '@hangman-kit/words/el/animals';
import countries from '@hangman-kit/words/el/countries';
import food from '@hangman-kit/words/el/food';
import things from '@hangman-kit/words/el/things';

export default [animals, food, things, countries];
