import { examine, type Source } from './examine.ts';

addEventListener('message', ({ data }: MessageEvent<Source>) => {
  examine(data).then((examination) => postMessage(examination), reportError);
});
