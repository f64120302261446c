const { Hangman } = require('hangman-kit');
const { es } = require('hangman-kit/messages');
const { default: animals } = require('hangman-kit/words/es/animals');
const { createElement } = require('react');
const { renderToString } = require('react-dom/server');

test('a game renders', () => {
  const game = createElement(Hangman, { ...animals, seed: 1, messages: es });
  expect(renderToString(game)).toContain('Elige una letra.');
});
