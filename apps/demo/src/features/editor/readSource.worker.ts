import { readSource, type Source } from './readSource.ts';

addEventListener('message', ({ data }: MessageEvent<Source>) => {
  readSource(data).then((reading) => postMessage(reading), reportError);
});
