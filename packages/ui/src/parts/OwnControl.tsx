import { useRef, version, type ElementType, type ReactElement } from 'react';
import { jsx } from 'react/jsx-runtime';

/** A site's own key or button, with a ref for it to use. */
export function OwnControl({ as, ...props }: { as: ElementType }): ReactElement {
  const ref = useRef<HTMLButtonElement>(null);
  // Before React 19, only `forwardRef` can take one.
  const takesRef = parseInt(version) > 18 || 'render' in (as as object);
  // Not enumerable, or `<button ref={own} {...props}>` would lose its own.
  // eslint-disable-next-line react-hooks/refs -- it is only passed on
  return jsx(as, takesRef ? Object.defineProperty(props, 'ref', { value: ref }) : props);
}
