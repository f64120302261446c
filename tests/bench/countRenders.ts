// Counts rendered components as React's developer tools do. It must load before react-dom.
interface Fiber {
  tag: number;
  flags: number;
  child: Fiber | null;
  sibling: Fiber | null;
  alternate: Fiber | null;
}

const PERFORMED_WORK = 1;
/** Function, class, forwardRef and memo components. */
const COMPONENT_TAGS = [0, 1, 11, 14, 15];

function rendersIn(fiber: Fiber): number {
  let count = COMPONENT_TAGS.includes(fiber.tag) && fiber.flags & PERFORMED_WORK ? 1 : 0;
  if (fiber.child === fiber.alternate?.child) return count;
  for (let child = fiber.child; child; child = child.sibling) count += rendersIn(child);
  return count;
}

let committed: Fiber;

/** Asked after the clock has stopped, so that counting is not timed. */
export function rendersInLastCommit(): number {
  return rendersIn(committed);
}

Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_: number, root: { current: Fiber }) => (committed = root.current),
  },
});
