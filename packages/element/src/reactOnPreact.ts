// As much of React as the components use. `preact/compat` would add 1 kB for the rest.
import {
  Fragment,
  h,
  options,
  render,
  type ComponentChild,
  type FunctionComponent,
  type VNode,
} from 'preact';

export {
  useEffect,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useLayoutEffect as useInsertionEffect,
  useMemo,
  useRef,
  useState,
} from 'preact/hooks';
export { Fragment, jsx as jsxs };

type Props = Record<string, unknown>;

/** Where React's name for a thing is not the DOM's. */
const DOM_NAMES: Record<string, string> = {
  onChange: 'onInput',
  onFocus: 'onFocusIn',
  onBlur: 'onFocusOut',
  spellCheck: 'spellcheck',
};

options.event = (event) => Object.assign(event, { nativeEvent: event });

export function jsx(type: string | FunctionComponent, props: Props, key?: unknown): VNode<Props> {
  return h(type as string, {
    ...(typeof type === 'string' ? forDom(props) : props),
    key,
  }) as VNode<Props>;
}

function forDom(props: Props): Props {
  const entries = Object.entries(props).map(([name, value]) => [
    DOM_NAMES[name] ??
      name.replace(/(?<=^stroke|^fill)[A-Z]/, (first) => `-${first.toLowerCase()}`),
    name === 'translate' ? value !== 'no' : value,
  ]);
  return { ...Object.fromEntries(entries), part: partsOf(props) };
}

/** Each `hm-` class is a `::part`, alone and with its state: `hm-key` gives `key key-wrong`. */
function partsOf(props: Props): string | undefined {
  const names = String(props.className).match(/(?<=hm-)\S+/g);
  const state = props['data-state'] ?? props['data-status'];
  return names?.concat(state ? `${names[0]}-${state}` : []).join(' ');
}

export function forwardRef(
  component: (props: Props, ref: unknown) => VNode,
): FunctionComponent<Props> {
  return ({ ref, ...props }) => component(props, ref);
}

export function createRoot(parent: ShadowRoot): { render: (view: ComponentChild) => void } {
  return { render: (view) => render(view, parent) };
}
