import { connection } from 'next/server';
import type { ReactElement } from 'react';
import { RemoteGame } from './RemoteGame';
import { startRound } from './rounds';

export default async function Page(): Promise<ReactElement> {
  await connection();
  const id = crypto.randomUUID();
  return (
    <>
      <h1>The server keeps the answer</h1>
      <RemoteGame id={id} view={startRound(id)} />
    </>
  );
}
