const { Hangman } = require('hangman-kit');
const { es } = require('hangman-kit/messages');
const { default: animals } = require('hangman-kit/words/es/animals');
const { parseWordList } = require('hangman-kit/words/read');
const { createElement } = require('react');
const { renderToString } = require('react-dom/server');

test('a game renders', () => {
  const game = createElement(Hangman, { ...animals, seed: 1, messages: es });
  expect(renderToString(game)).toContain('Elige una letra.');
});

test('the reader needs no transform', () => {
  expect(parseWordList('# Week 1\n\n- **otter**\n- heron').words).toEqual([
    { word: 'otter' },
    { word: 'heron' },
  ]);
});
