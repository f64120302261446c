import animals from '@hangman-kit/words/cy/animals';
import food from '@hangman-kit/words/cy/food';
import things from '@hangman-kit/words/cy/things';

export default { animals, food, things };
