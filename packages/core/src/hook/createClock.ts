/** Gives the time. `notBefore` is the latest that a running countdown has on record. */
export type Clock = (notBefore: number | undefined) => number;

/** `Date.now`, except that a countdown goes on from where it was if the device's clock is set back. */
export function createClock(): Clock {
  let latest = 0;
  let lead = 0;

  return (notBefore) => {
    const now = Date.now();
    lead = notBefore === undefined ? 0 : Math.max(lead, latest - now, notBefore - now);
    latest = now + lead;
    return latest;
  };
}
