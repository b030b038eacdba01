import { type Graph, numbersOf, outputOf, type Step, type Weights } from './graph.ts';

/** `source * scale + shift`. */
interface Affine {
  source: string;
  scale: number;
  shift: number;
}

/** Follows a value back through every multiplication, division and addition by one number. */
function affineOf(graph: Graph, name: string): Affine {
  for (const op of ['Mul', 'Div', 'Add']) {
    const inputs = graph.maker(name, op)?.input ?? [];
    const at = inputs.findIndex((input) => graph.weights(input)?.values.length === 1);
    const [number] = graph.weights(inputs[at])?.values ?? [];
    if (number === undefined) continue;
    const { source, scale, shift } = affineOf(graph, inputs[1 - at] ?? '');
    if (op === 'Add') return { source, scale, shift: shift + number };
    const factor = op === 'Mul' ? number : 1 / number;
    return { source, scale: scale * factor, shift: shift * factor };
  }
  return { source: name, scale: 1, shift: 0 };
}

/** A convolution's kernel, and its bias for each output channel. */
export function partsOf(graph: Graph, conv: Step): Weights & { bias: Float32Array } {
  const kernel = graph.weights(conv.input[1]);
  if (!kernel) throw new Error(`${conv.name} has no constant kernel.`);
  return { ...kernel, bias: graph.weights(conv.input[2])?.values ?? new Float32Array(kernel.dims[0] ?? 0) };
}

/** `source + shift`, as a convolution, which the runtime can do without leaving its blocked layout. */
function shifted(graph: Graph, source: string, channels: number, shift: number): string {
  const filled = (value: number) => new Float32Array(channels).fill(value);
  const weights = [graph.constant([channels, 1, 1, 1], filled(1)), graph.constant([channels], filled(shift))];
  return graph.add('Conv', [source, ...weights], { group: channels });
}

/** Moves the scale and shift that follow a convolution into its weights. */
function foldBackward(graph: Graph, name: string) {
  const { source, scale, shift } = affineOf(graph, name);
  const conv = graph.maker(source, 'Conv');
  if (!conv || source === name) return;
  const { dims, values, bias } = partsOf(graph, conv);
  const kernel = graph.constant(
    dims,
    values.map((weight) => weight * scale),
  );
  const biases = graph.constant(
    [bias.length],
    bias.map((value) => value * scale + shift),
  );
  graph.repeat(conv, [conv.input[0] ?? '', kernel, biases], name);
}

/** Rewrites `x * clip(x + 3, 0, 6)` as `6 * x * hardSigmoid(x)`, whose gate the runtime fuses. */
function fuseHardSwish(graph: Graph, product: Step) {
  const [x = '', gate] = product.input;
  if (!graph.maker(gate, 'Clip')) return;
  foldBackward(graph, x);
  const conv = graph.maker(x, 'Conv');
  if (!conv) return;
  const copy = shifted(graph, x, partsOf(graph, conv).bias.length, 0);
  const sigmoid = graph.add('HardSigmoid', [copy], { alpha: { float: 1 / 6 }, beta: { float: 0.5 } });
  graph.add('Mul', [graph.add('Mul', [x, sigmoid]), graph.constant([1], [6])], {}, outputOf(product));
}

/** Moves the scale and shift that precede a convolution into its weights. */
function foldForward(graph: Graph, conv: Step) {
  const [input = ''] = conv.input;
  foldBackward(graph, input);
  const { source, scale, shift } = affineOf(graph, input);
  if (source === input) return;
  const { dims, values, bias } = partsOf(graph, conv);
  const kernel = graph.constant(
    dims,
    values.map((weight) => weight * scale),
  );
  if (numbersOf(conv, 'pads').some(Boolean)) {
    // Padding is added after the shift, so a bias cannot stand for it at the edges.
    const channels = (dims[1] ?? 1) * (numbersOf(conv, 'group')[0] ?? 1);
    conv.input = [shifted(graph, source, channels, shift / scale), kernel, ...conv.input.slice(2)];
    return;
  }
  const each = values.length / bias.length;
  const sumOf = (channel: number) =>
    values.subarray(channel * each, (channel + 1) * each).reduce((a, b) => a + b);
  const biases = bias.map((value, channel) => value + shift * sumOf(channel));
  conv.input = [source, kernel, graph.constant([bias.length], biases)];
}

/**
 * PP-OCRv4 was exported with eight element-wise steps after each convolution, which take longer than the
 * convolutions do. This leaves two or three, and computes the same numbers.
 */
export function fuseBackbone(graph: Graph) {
  for (const product of graph.steps('Mul')) fuseHardSwish(graph, product);
  for (const conv of graph.steps('Conv')) foldForward(graph, conv);
}
