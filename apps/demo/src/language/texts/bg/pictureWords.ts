import animals from '@hangman-kit/words/bg/animals';
import food from '@hangman-kit/words/bg/food';
import things from '@hangman-kit/words/bg/things';

export default { animals, food, things };
