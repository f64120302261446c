import animals from '@hangman-kit/words/hu/animals';
import food from '@hangman-kit/words/hu/food';
import things from '@hangman-kit/words/hu/things';

export default { animals, food, things };
