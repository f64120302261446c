import { options } from 'preact';

/**
 * Makes each `hm-` class a `::part`, alone and with its state or action: `hm-key` gives
 * `key key-wrong`, and `hm-button` gives `button button-reset`.
 */
export function nameParts(): void {
  const others = options.vnode;
  options.vnode = (node) => {
    others?.(node);
    const props = node.props as Record<string, unknown>;
    const names = typeof node.type === 'string' && String(props.className).match(/(?<=hm-)\S+/g);
    if (!names) return;
    const primary = props['data-primary'] === '' && 'primary';
    const states = [props['data-state'], props['data-status'], props['data-action'], primary];
    props.part = [
      ...names,
      ...states.flatMap((state) => (state ? `${names[0]}-${state}` : [])),
    ].join(' ');
  };
}
