import animals from '@hangman-kit/words/ko/animals';
import food from '@hangman-kit/words/ko/food';
import things from '@hangman-kit/words/ko/things';

export default { animals, food, things };
