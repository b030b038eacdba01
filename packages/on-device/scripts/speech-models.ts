import onnxProto from 'onnx-proto';

const { onnx } = onnxProto;
const RUNTIME_DOMAIN = 'com.microsoft';

/**
 * Moonshine's decoder turns its whole 8-bit vocabulary table into 38 MB of floats for every token. This
 * multiplies by the table as it is stored, as its other layers do.
 */
export function rewriteDecoder(original: Uint8Array): Uint8Array {
  const model = onnx.ModelProto.decode(original);
  const branches = model.graph?.node?.find(({ opType }) => opType === 'If')?.attribute ?? [];
  for (const { g: branch } of branches) {
    const makerOf = (name?: string) => branch?.node?.find(({ output }) => output?.[0] === name);
    const product = makerOf('logits');
    const [state = '', table] = product?.input ?? [];
    const widening = makerOf(table);
    if (!branch?.node || !product || !widening?.input) throw new Error('The decoder has no output layer.');
    Object.assign(product, {
      opType: 'DynamicQuantizeMatMul',
      domain: RUNTIME_DOMAIN,
      input: [state, ...widening.input],
    });
    branch.node = branch.node.filter((step) => step !== widening);
  }
  model.opsetImport.push({ domain: RUNTIME_DOMAIN, version: 1 });
  return onnx.ModelProto.encode(model).finish();
}
