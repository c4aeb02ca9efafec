/**
 * Whether two values are written alike. The order of keys counts.
 * @param {unknown} one
 * @param {unknown} other
 */
export const sameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);
