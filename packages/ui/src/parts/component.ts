import {
  forwardRef,
  type ForwardRefExoticComponent,
  type PropsWithoutRef,
  type ReactElement,
  type RefAttributes,
} from 'react';

export type Component<Props, Root = HTMLDivElement> = ForwardRefExoticComponent<
  PropsWithoutRef<Props> & RefAttributes<Root>
>;

/**
 * Gives a component its root class and, as React 19 would but 18 does not, `ref` as a prop. It has
 * only to spread the props that it does not use on its root.
 */
export function component<Props extends { className?: string }, Root = HTMLDivElement>(
  ownClass: string,
  render: (props: Props & RefAttributes<Root>) => ReactElement,
): Component<Props, Root> {
  const Component = forwardRef<Root, Props>((props, ref) => {
    const { className = '' } = props as Props;
    return render({ ...(props as Props), ref, className: `${ownClass} ${className}`.trim() });
  });
  Component.displayName = render.name;
  return Component;
}
