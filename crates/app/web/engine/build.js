/**
 * The static site replaces this file, and names its version. Without one, `quadrat serve` is the engine.
 * @type {string | null}
 */
export const VERSION = null;
