// Within the site. Other people's pages load the tag from here, so these never change.
export const TAG_FOLDER = 'tag/';
export const TAG_ZIP = `${TAG_FOLDER}hangman-game.zip`;
/** A classic script: from another site, a module loads only if this one's host sends CORS headers. */
export const TAG_SCRIPT = `${TAG_FOLDER}hangman-game.all.js`;
export const STORYBOOK = 'storybook/';
