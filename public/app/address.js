// Some mail and chat apps escape a link's `#`, which makes its code a part of the path.

/**
 * The address as it was shared, if this one's `#` was escaped.
 * @param {string} address
 */
export function unescapedAddress(address) {
  const [, page, code] = /^([^#?]*?)(?:%(?:25)*|-)23(GP\d[A-Z][^#?]*)/.exec(address) ?? [];
  return code && `${page}#${code}`;
}
