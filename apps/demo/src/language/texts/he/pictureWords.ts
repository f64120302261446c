import animals from '@hangman-kit/words/he/animals';
import food from '@hangman-kit/words/he/food';
import things from '@hangman-kit/words/he/things';

export default { animals, food, things };
