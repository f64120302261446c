import animals from '@hangman-kit/words/tr/animals';
import food from '@hangman-kit/words/tr/food';
import things from '@hangman-kit/words/tr/things';

export default { animals, food, things };
