import { DoorSvg, GallowsSvg, SnowmanSvg } from '@hangman-kit/ui';

export const pictures = { gallows: GallowsSvg, snowman: SnowmanSvg, door: DoorSvg };
