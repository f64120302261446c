import type { PictureKind } from '../messages/types.ts';

// Unicode keeps like emoji together, so a few ranges sort them. The first match wins.
const KINDS: [PictureKind, RegExp][] = [
  ['flag', /\p{RI}/u],
  ['animal', /[🐀-🐙🐛-🐽🐿🕊🕷🦀-🦮🪰-🪳]/u],
  ['plant', /[🌱-🌵🌷-🌼🌾-🍃]/u],
  ['food', /[🌭-🍳🍵-🍿🎂🥐-🥯🧀-🧋🫐-🫕☕]/u],
  ['travel', /[🚀-🚦🚲🛰-🛶🛹🏍🪂🧳✈⚓⛵]/u],
  ['clothes', /[👑-👢🎒🎩💍🧢-🧦]/u],
  ['place', /[🏔-🏰🌉🌋🎠🎪⛰-⛲⛺]/u],
  ['sky', /[🌀-🌬🪐☀-☄⚡⛄❄⭐]/u],
  ['music', /[🎤🎧🎵-🎼🥁🪕🪗📻🔔]/u],
  ['play', /[🎮-🎳🎽-🏓🧩🧸🪀🪁🛷⚽🎈]/u],
];

export function pictureKind(emoji: string): PictureKind {
  return KINDS.find(([, pattern]) => pattern.test(emoji))?.[0] ?? 'other';
}

export function isPicture(hint: string): boolean {
  return /\p{Emoji}/u.test(hint) && !/[\p{L}\d]/u.test(hint);
}
