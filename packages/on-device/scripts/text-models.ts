import { fuseBackbone, partsOf } from './fuse.ts';
import { FLOAT, Graph, INT32, outputOf, UINT8 } from './graph.ts';

/** Feeds the model from one byte a pixel, in place of three floats from -1 to 1. */
function takeGrey(graph: Graph) {
  const [first] = graph.steps('Conv');
  if (!first) throw new Error('The model has no Conv.');
  const { dims, values } = partsOf(graph, first);
  const [channels = 0, , rows = 0, columns = 0] = dims;
  const area = rows * columns;
  const summed = Array.from({ length: channels * area }, (_, at) => {
    const blue = Math.floor(at / area) * 3 * area + (at % area);
    return (values[blue] ?? 0) + (values[blue + area] ?? 0) + (values[blue + 2 * area] ?? 0);
  });
  const real = graph.add('Cast', ['grey'], { to: FLOAT });
  const centred = graph.add('Sub', [real, graph.constant([1], [127.5])]);
  const kernel = graph.constant(
    [channels, 1, rows, columns],
    summed.map((weight) => weight / 127.5),
  );
  first.input = [centred, kernel];
  graph.declare('input', [['grey', UINT8, [1, 1, 'height', 'width']]]);
}

/** The detector, giving a byte for each pixel: how surely it lies along the middle of a line of text. */
export function rewriteDetector(original: Uint8Array): Uint8Array {
  const graph = new Graph(original);
  fuseBackbone(graph);
  takeGrey(graph);
  const scaled = graph.add('Mul', [outputOf(graph.last('Sigmoid')), graph.constant([1], [255])]);
  graph.add('Cast', [scaled], { to: UINT8 }, 'text');
  graph.declare('output', [['text', UINT8, [1, 1, 'height', 'width']]]);
  return graph.save();
}

/**
 * The recogniser, for lines of any height. For each step along a line it gives the likeliest class, its
 * chance and the chance of a space (the last class), in place of all 6,625 chances.
 */
export function rewriteRecognizer(original: Uint8Array): Uint8Array {
  const graph = new Graph(original);
  fuseBackbone(graph);
  takeGrey(graph);
  const pool = graph.last('AveragePool');
  const row = graph.add('ReduceMean', pool.input, { axes: [2] });
  graph.add('AveragePool', [row], { kernel_shape: [1, 2], strides: [1, 2] }, outputOf(pool));
  const chances = outputOf(graph.last('Softmax'));
  const best = graph.add('ArgMax', [chances], { axis: 2, keepdims: 0 });
  graph.add('Cast', [best], { to: INT32 }, 'classes');
  graph.add('ReduceMax', [chances], { axes: [2], keepdims: 0 }, 'chances');
  graph.add('Slice', [chances], { axes: [2], starts: [-1], ends: [2 ** 31 - 1] }, 'spaces');
  graph.declare('output', [
    ['classes', INT32, [1, 'steps']],
    ['chances', FLOAT, [1, 'steps']],
    ['spaces', FLOAT, [1, 'steps', 1]],
  ]);
  return graph.save();
}
