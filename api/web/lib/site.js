// Where the site is. A proxy may put it under a path such as `/club`, so the rest of the client
// writes addresses as if it were at the root, and they pass through here on their way to the browser.

/** Such as `/club`, or empty at the root. */
export const ROOT = new URL('../..', import.meta.url).pathname.slice(0, -1);

/** @param {string} address a path within the site, or anything else, which stays as it is */
export const onSite = (address) => (address.startsWith('/') ? ROOT + address : address);

/**
 * A page's path within the site, or nothing if it is outside.
 * @param {{pathname: string}} [place] by default the present page
 */
export const pathOf = ({ pathname } = location) => (pathname.startsWith(`${ROOT}/`) ? pathname.slice(ROOT.length) : '');
