/** The folder of modes that come with the package. */
export const SHIPPED_MODES = new URL('../assets/config/', import.meta.url);
