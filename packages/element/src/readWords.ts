import type { Word } from '@hangman-kit/core';

/**
 * The tag's words: its `words`, or else the lines of a `<template>` inside it. Other content may be
 * a page's stand-in for the game, so it is never taken for words.
 * @throws {Error} with a message for the page's author.
 */
export function readWords(element: Element, given: unknown): Word[] | undefined {
  if (given != null) return checked(typeof given === 'string' ? parseWords(given) : given);
  const lines = element.querySelector('template')?.content.textContent;
  if (lines != null) return lines.split('\n').flatMap(entryOn);
  if (element.hasAttribute('word')) throw new Error('The attribute is words, as in words="otter".');
}

function entryOn(line: string): Word | [] {
  const [, word, hint] = /^(.+?)(?:\s[-–—]\s(.*))?$/.exec(line.trim()) ?? [];
  if (!word) return [];
  return hint ? { word: word.trim(), hint: hint.trim() } : word;
}

function parseWords(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return text.split(/[,\n،、，]/).flatMap((word) => word.trim() || []);
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function checked(words: unknown): Word[] {
  const isWord = (entry: Word): boolean =>
    typeof entry === 'string' || typeof entry?.word === 'string';
  if (Array.isArray(words) && words.every(isWord)) return words;
  throw new Error(
    'words must be a comma list, or JSON such as ["cat", {"word": "dog", "hint": "It barks"}]. A quote or an apostrophe can end the attribute early. To avoid that, put lines such as "dog - It barks" in a <template> inside the tag.',
  );
}
