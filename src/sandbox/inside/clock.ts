const { construct } = Reflect;

/** The start of 2000, in UTC. */
const EPOCH_MS = 946_684_800_000;
/** Time passes only by being read, so that a loop which waits for it still ends. */
const READINGS_PER_MS = 100;

type DateFormat = (this: Intl.DateTimeFormat, date?: unknown) => unknown;

function replaceTemporalNow(now: () => number): void {
  const instant = (): Temporal.Instant => Temporal.Instant.fromEpochMilliseconds(now());
  const zoned = (zone: string = 'UTC'): Temporal.ZonedDateTime =>
    instant().toZonedDateTimeISO(zone);
  Object.assign(Temporal.Now, {
    instant,
    timeZoneId: () => 'UTC',
    zonedDateTimeISO: zoned,
    plainDateTimeISO: (zone?: string) => zoned(zone).toPlainDateTime(),
    plainDateISO: (zone?: string) => zoned(zone).toPlainDate(),
    plainTimeISO: (zone?: string) => zoned(zone).toPlainTime(),
  });
}

/** A formatter that is given no date takes the present one. */
function replaceFormattedNow(now: () => number): void {
  const { prototype } = Intl.DateTimeFormat;
  const formatOf = Object.getOwnPropertyDescriptor(prototype, 'format')!.get!;
  const formatToParts = prototype.formatToParts as DateFormat;
  Object.defineProperties(prototype, {
    format: {
      get() {
        return (date: unknown = now()) => formatOf.call(this)(date);
      },
    },
    formatToParts: {
      value(date: unknown = now()) {
        return formatToParts.call(this, date);
      },
    },
  });
}

/** Gives every way of reading the time the same made-up clock. Returns a function that rewinds it. */
export function replaceClock(): () => void {
  let readings = 0;
  const elapsed = (): number => readings++ / READINGS_PER_MS;
  const now = (): number => EPOCH_MS + Math.floor(elapsed());

  Date.now = now;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    apply: (original) => `${new original(now())}`,
    construct: (original, args, target) =>
      construct(original, args.length > 0 ? args : [now()], target),
  });
  globalThis.performance = { now: elapsed } as Performance;
  replaceFormattedNow(now);
  // Not every browser has it yet.
  if ('Temporal' in globalThis) replaceTemporalNow(now);
  return () => void (readings = 0);
}
