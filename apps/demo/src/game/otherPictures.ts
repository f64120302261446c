export { DoorSvg, SnowmanSvg } from '@hangman-kit/ui';
