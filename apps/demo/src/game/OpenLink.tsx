import { use, type ReactElement } from 'react';
import { DeadEnd } from '../controls/DeadEnd.tsx';
import { once } from '../once.ts';
import { usePageText } from '../language/usePageText.ts';
import type { SharedList } from '../data/assignmentSchema.ts';
import { LinkError } from '../data/codes.ts';
import { decodeList } from '../data/link.ts';

const open = once((code: string) => decodeList(code).catch((error: LinkError) => error));

interface OpenLinkProps {
  code: string;
  children: (list: SharedList) => ReactElement;
}

export function OpenLink({ code, children }: OpenLinkProps): ReactElement {
  const text = usePageText();
  const opened = use(open(code));
  return opened instanceof LinkError ? <DeadEnd message={text[opened.code]} /> : children(opened);
}
