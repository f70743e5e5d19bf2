/** Vitest's global setup. */
export async function setup() {
  await import('../../scripts/words/build');
}
