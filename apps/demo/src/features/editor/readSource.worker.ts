import { readSource, type Request } from './readSource.ts';

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  readSource(data).then((reading) => postMessage(reading), reportError);
});
