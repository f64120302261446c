import 'hangman-kit/styles.css';
import type { ReactElement, ReactNode } from 'react';

export const metadata = { title: 'hangman-kit in Next.js' };

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body style={{ fontFamily: 'system-ui, sans-serif' }}>
        <nav>
          <a href="/">In the browser</a> · <a href="/secret">On the server</a>
        </nav>
        <main>{children}</main>
      </body>
    </html>
  );
}
