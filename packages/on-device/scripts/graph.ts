import onnxProto, { type onnx as Onnx } from 'onnx-proto';

const { onnx } = onnxProto;

/** ONNX's numbers for the element types in use. */
export const { FLOAT, UINT8, INT32 } = onnx.TensorProto.DataType;

/** One operation. Every one in these models has a single output. */
export type Step = Onnx.NodeProto;

/** A constant of 32-bit floats. */
export interface Weights {
  dims: number[];
  values: Float32Array;
}

type Attributes = Record<string, number | number[] | { float: number }>;

function toAttribute([name, value]: [string, Attributes[string]]) {
  const { INT, INTS, FLOAT: REAL } = onnx.AttributeProto.AttributeType;
  if (typeof value === 'number') return { name, type: INT, i: value };
  return Array.isArray(value) ? { name, type: INTS, ints: value } : { name, type: REAL, f: value.float };
}

/** An ONNX model, open for rewriting. Whatever no output depends on is dropped when it is saved. */
export class Graph {
  readonly #model: Onnx.ModelProto;
  readonly #graph: Onnx.GraphProto;
  readonly #constants = new Map<string, Onnx.ITensorProto>();
  readonly #makers = new Map<string, Step>();
  #names = 0;

  constructor(bytes: Uint8Array) {
    this.#model = onnx.ModelProto.decode(bytes);
    this.#graph = this.#model.graph as Onnx.GraphProto;
    for (const step of this.#graph.node as Step[]) {
      const constant = step.opType === 'Constant' && step.attribute[0]?.t;
      if (constant) this.#constants.set(outputOf(step), constant);
      else this.#makers.set(outputOf(step), step);
    }
  }

  /** The steps that the outputs depend on, each after its inputs. */
  steps(op?: string): Step[] {
    const ordered = new Set<Step>();
    const visit = (name?: string | null) => {
      const step = this.#makers.get(name ?? '');
      if (!step || ordered.has(step)) return;
      step.input.forEach(visit);
      ordered.add(step);
    };
    for (const { name } of this.#graph.output) visit(name);
    return [...ordered].filter((step) => !op || step.opType === op);
  }

  /** The last step of a kind, which must exist. */
  last(op: string): Step {
    const step = this.steps(op).at(-1);
    if (!step) throw new Error(`The model has no ${op}.`);
    return step;
  }

  /** The step that computes a value, if it is of this kind. */
  maker(name: string | undefined, op: string): Step | undefined {
    const step = this.#makers.get(name ?? '');
    return step?.opType === op ? step : undefined;
  }

  /** A copy of a float constant; undefined for anything else. */
  weights(name: string | undefined): Weights | undefined {
    const tensor = this.#constants.get(name ?? '');
    if (tensor?.dataType !== FLOAT) return undefined;
    const values = tensor.rawData?.length
      ? new Float32Array(Uint8Array.from(tensor.rawData).buffer)
      : Float32Array.from(tensor.floatData ?? []);
    return { dims: (tensor.dims ?? []).map(Number), values };
  }

  /** Adds a constant, and returns its name. */
  constant(dims: number[], values: ArrayLike<number>): string {
    const name = `c${this.#names++}`;
    const rawData = new Uint8Array(Float32Array.from(values).buffer);
    this.#constants.set(name, { dims, dataType: FLOAT, rawData });
    return name;
  }

  /** Adds a step, and returns its output's name. Naming an existing value replaces the step that made it. */
  add(opType: string, input: string[], attributes: Attributes = {}, name = `v${this.#names++}`): string {
    const attribute = Object.entries(attributes).map(toAttribute);
    this.#makers.set(name, onnx.NodeProto.create({ opType, input, output: [name], attribute }));
    return name;
  }

  /** Makes `name` the result of a copy of `step` on other inputs. */
  repeat(step: Step, input: string[], name = `v${this.#names++}`): string {
    this.#makers.set(name, onnx.NodeProto.create({ ...step, name, input, output: [name] }));
    return name;
  }

  /** Replaces the model's inputs or outputs. A string in a shape is a size that varies. */
  declare(side: 'input' | 'output', values: [name: string, type: number, shape: (number | string)[]][]) {
    this.#graph[side] = values.map(([name, elemType, shape]) => {
      const dim = shape.map((size) => (typeof size === 'string' ? { dimParam: size } : { dimValue: size }));
      return { name, type: { tensorType: { elemType, shape: { dim } } } };
    });
  }

  save(): Uint8Array {
    const node = this.steps();
    const used = new Set(node.flatMap((step) => step.input));
    const initializer = [...this.#constants]
      .filter(([name]) => used.has(name))
      .map(([name, tensor]) => ({ ...tensor, name }));
    const graph = { ...this.#graph, node, initializer, valueInfo: [] };
    return onnx.ModelProto.encode({ ...this.#model, graph }).finish();
  }
}

/** The name of what a step computes. */
export const outputOf = (step: Step): string => step.output[0] ?? '';

/** A step's attribute that is a list of whole numbers, or one. */
export function numbersOf(step: Step, name: string): number[] {
  const attribute = step.attribute.find((candidate) => candidate.name === name);
  return attribute ? (attribute.ints?.length ? attribute.ints : [attribute.i]).map(Number) : [];
}
