// An address is `#kind?field=value`. It holds a document's content, and so can be shared.

/** @param {Address} address */
export function queryOf(address) {
  return new URLSearchParams(Object.entries(address).filter(([, value]) => value !== "")).toString();
}

/** @param {string} query @returns {Address} */
export function addressOf(query) {
  return Object.fromEntries(new URLSearchParams(query));
}

/** @param {string} kind @param {string | null} query */
export function hashOf(kind, query) {
  return `#${kind}${query ? "?" : ""}${query ?? ""}`;
}

/** @param {string} kind @param {Address} address */
export function linkTo(kind, address) {
  return hashOf(kind, queryOf(address));
}

/** @param {string} hash */
export function parseHash(hash) {
  const [name, ...rest] = hash.slice(1).split("?");
  return { name, query: rest.join("?") };
}

/**
 * The kind's `open` and `address`, for a state that is only the texts of a form.
 * @template {Address} State @param {() => State} blank
 */
export function formAddress(blank) {
  return {
    /** @param {Address} address */
    open: (address) => {
      const fields = Object.entries(blank()).map(([name, usual]) => [name, address[name] ?? usual]);
      return /** @type {State} */ (Object.fromEntries(fields));
    },
    /** @param {State} state */
    address: (state) => state,
  };
}
