const CONTROL = 'a, button, label, summary, dialog';
/** Safari gives every tap a count of one, so taps are counted here, as other browsers would. */
const DOUBLE_TAP = { milliseconds: 500, pixels: 20 };

/** The second half of a double tap does nothing, whatever has come to lie under the finger. */
export function ignoreDoubleTaps(): void {
  let previous: { click: MouseEvent; control: Element | null } | undefined;
  let isTouch = false;

  function onClick(click: MouseEvent): void {
    // A keyboard's click has no count, and a label passes its own on to its input.
    const target = click.target as Element;
    if (!click.detail || target.matches('input:not([type=radio], [type=file]), textarea')) return;
    const control = target.closest(CONTROL);
    const isSecond = click.detail > 1 || (isTouch && !!previous && follows(click, previous.click));
    const isTyping =
      !!control?.matches('[data-letter]') && !!previous?.control?.matches('[data-letter]');
    const isRepeatable =
      control === previous?.control && !!control?.matches('label, [data-repeats]');
    if (isSecond && control && !isTyping && !isRepeatable) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      previous = { click, control };
    }
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener('click', onClick, true);
  // A held Enter would press each button that takes the focus, one after another.
  addEventListener(
    'keydown',
    (event) => {
      const isOnButton = (event.target as Element).matches('a, button');
      if (event.repeat && event.key === 'Enter' && isOnButton) event.preventDefault();
    },
    true,
  );
}

function follows(click: MouseEvent, earlier: MouseEvent): boolean {
  return (
    click.timeStamp - earlier.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(click.x - earlier.x, click.y - earlier.y) < DOUBLE_TAP.pixels
  );
}
