import animals from '@hangman-kit/words/hu/animals';
import countries from '@hangman-kit/words/hu/countries';
import food from '@hangman-kit/words/hu/food';
import things from '@hangman-kit/words/hu/things';

export default [animals, food, things, countries];
