import animals from '@hangman-kit/words/it/animals';
import countries from '@hangman-kit/words/it/countries';
import food from '@hangman-kit/words/it/food';
import things from '@hangman-kit/words/it/things';

export default [animals, food, things, countries];
