import animals from '@hangman-kit/words/ru/animals';
import food from '@hangman-kit/words/ru/food';
import things from '@hangman-kit/words/ru/things';

export default { animals, food, things };
