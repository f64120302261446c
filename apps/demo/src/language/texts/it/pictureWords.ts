import animals from '@hangman-kit/words/it/animals';
import food from '@hangman-kit/words/it/food';
import things from '@hangman-kit/words/it/things';

export default { animals, food, things };
