import { createServer } from 'node:http';

/** A bare server, on a port of its own. */
export async function listen(respond) {
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, 'localhost', resolve));
  return {
    origin: `http://localhost:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Another site, whose page is this HTML alone. It names no encoding, and so is read as windows-1252. */
export const blogWith = (html) =>
  listen((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
