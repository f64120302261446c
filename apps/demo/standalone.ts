import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundle, languages, stylesheet, tagScript } from '../../packages/element/bundle.ts';
import { formatFor, readTexts } from './compileTexts.ts';
import { pageOf } from './src/data/pageOf.ts';
import { STANDALONE_TEXTS } from './src/standalone/texts.ts';

const MODULE = 'virtual:standalone';
const source = (name: string): string => join(import.meta.dirname, 'src/standalone', name);
const script = (name: string, define = {}): string =>
  bundle(`import ${JSON.stringify(source(name))}`, { format: 'iife', define });

function textsIn(language: string): string {
  const messages = { ...readTexts(language, 'game'), ...readTexts(language, 'pages') };
  const format = formatFor(language);
  const texts = STANDALONE_TEXTS.map((key) => [key, format.compile(messages[key]!)()]);
  return JSON.stringify(Object.fromEntries(texts));
}

type Built = { files: Map<string, string>; parts: object };

function build(): Built {
  const files = new Map<string, string>();
  const tags: Record<string, string> = {};
  for (const language of languages) {
    const code = `${tagScript([language])};self.pageText=${textsIn(language)};`;
    const hash = createHash('sha256').update(code).digest('hex').slice(0, 8);
    // The service worker tells a language's files by their folder.
    tags[language] = `languages/${language}/tag-${hash}.js`;
    files.set(tags[language], code);
  }
  const css = stylesheet(source('page.css'));
  const scripts = [script('embed.ts', { TAGS: JSON.stringify(tags), ENGLISH: textsIn('en') })];
  files.set('embed.html', pageOf({ title: 'Word game', language: 'en', css, scripts }));
  return { files, parts: { tags, css, script: script('file.ts') } };
}

/** Builds what plays a list without the app: `embed.html`, and the parts of a downloaded page. */
export function standalone(): Plugin {
  let built: Built | undefined;
  return {
    name: 'standalone',
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    load: (id) =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify((built ??= build()).parts)}` : null,
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const content =
          /embed\.html|\/tag-/.test(url) && (built ??= build()).files.get(url.slice(1));
        if (!content) return next();
        response.setHeader(
          'Content-Type',
          `text/${url.endsWith('.js') ? 'javascript' : 'html'}; charset=utf-8`,
        );
        response.end(content);
      });
    },
    generateBundle() {
      for (const [fileName, source] of (built ??= build()).files)
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
