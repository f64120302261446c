import animals from '@hangman-kit/words/ko/animals';
import countries from '@hangman-kit/words/ko/countries';
import food from '@hangman-kit/words/ko/food';
import things from '@hangman-kit/words/ko/things';

export default [animals, food, things, countries];
