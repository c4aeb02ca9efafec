/**
 * Whether two values are written alike. The order of keys counts.
 * @param {unknown} one
 * @param {unknown} other
 */
export const sameJson = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether two values are equal, in whatever order their keys stand.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function sameValue(one, other) {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => sameValue(one[key], other[key]));
}
