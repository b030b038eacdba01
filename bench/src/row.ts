/** One line of the comparison: our figure beside a peer's, from the same run. */
export interface Row {
  name: string;
  unit: string;
  ours: number;
  peer: number;
  ratio: number;
  ours_p95: number;
  peer_p95: number;
  /** Whatever else a reader needs to judge the row, such as word recall. */
  [detail: string]: string | number;
}

/** The value that this share of the samples do not exceed. */
export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  const below = sorted[Math.floor(position)] ?? Number.NaN;
  const above = sorted[Math.ceil(position)] ?? below;
  return below + (above - below) * (position % 1);
}

/** Four significant digits, which is more than any of these measurements holds. */
export const rounded = (value: number): number => Number(value.toPrecision(4));

/** Summarises two series of samples by their medians. */
export function compare(name: string, unit: string, ours: readonly number[], peer: readonly number[]): Row {
  return {
    name,
    unit,
    ours: rounded(quantile(ours, 0.5)),
    peer: rounded(quantile(peer, 0.5)),
    ratio: rounded(quantile(ours, 0.5) / quantile(peer, 0.5)),
    ours_p95: rounded(quantile(ours, 0.95)),
    peer_p95: rounded(quantile(peer, 0.95)),
  };
}

/** Of the same row on a sparse and a dense screen, the one that flatters us less. */
export function worse(sparse: Row, dense: Row): Row {
  return sparse.ratio > dense.ratio ? { ...sparse, screen: 'sparse' } : { ...dense, screen: 'dense' };
}

/** How long some work takes, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
