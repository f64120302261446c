export const pictureNames = ['gallows', 'snowman', 'door'] as const;
export type PictureName = (typeof pictureNames)[number];
