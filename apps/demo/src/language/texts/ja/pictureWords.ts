import animals from '@hangman-kit/words/ja/animals';
import countries from '@hangman-kit/words/ja/countries';
import food from '@hangman-kit/words/ja/food';
import things from '@hangman-kit/words/ja/things';

export default [animals, food, things, countries];
