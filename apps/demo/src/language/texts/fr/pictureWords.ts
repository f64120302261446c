import animals from '@hangman-kit/words/fr/animals';
import countries from '@hangman-kit/words/fr/countries';
import food from '@hangman-kit/words/fr/food';
import things from '@hangman-kit/words/fr/things';

export default [animals, food, things, countries];
