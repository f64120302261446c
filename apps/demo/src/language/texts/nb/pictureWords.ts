import animals from '@hangman-kit/words/nb/animals';
import food from '@hangman-kit/words/nb/food';
import things from '@hangman-kit/words/nb/things';

export default { animals, food, things };
