import { DoorSvg, GallowsSvg, SnowmanSvg } from '@hangman-kit/ui';

export const pictures = { gallows: GallowsSvg, snowman: SnowmanSvg, door: DoorSvg };

export type PictureName = keyof typeof pictures;

export const pictureNames = Object.keys(pictures) as PictureName[];
