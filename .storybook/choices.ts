import { DoorSvg, GallowsSvg, SnowmanSvg, WholeWord } from 'hangman-kit';
import * as alphabets from 'hangman-kit/alphabets';
import * as messages from 'hangman-kit/messages';

/** Props that a control picks by name, with the module that a site would import them from. */
export const choices: Record<string, { from: string; mapping: Record<string, unknown> }> = {
  picture: { from: 'hangman-kit', mapping: { GallowsSvg, SnowmanSvg, DoorSvg } },
  wholeWord: { from: 'hangman-kit', mapping: { WholeWord } },
  alphabet: { from: 'hangman-kit/alphabets', mapping: { ...alphabets } },
  messages: { from: 'hangman-kit/messages', mapping: { ...messages } },
};

export const keyboards: Record<string, string[]> = {
  QWERTY: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  AZERTY: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
};
