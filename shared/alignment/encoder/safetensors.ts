// The safetensors format: the length of a JSON header as a u64, the header, then the tensors' bytes.
import * as z from 'zod';
import { ModelError } from '../../base/errors.js';
import { parseJson } from '../../base/io/json.js';
import type { Matrix } from './matrix.js';

const LENGTH_BYTES = 8;

const size = z.int().nonnegative();
const tensorSchema = z.object({
  dtype: z.literal('F32'),
  shape: z.array(size).max(2),
  data_offsets: z.tuple([size, size]),
});

/** Finds a tensor by its name. A vector is a matrix of one column. */
export type Tensors = (name: string) => Matrix;

export function readSafetensors(file: Buffer, fileName: string): Tensors {
  const complaint = `${fileName} is damaged, or is not a safetensors file.`;
  const dataAt = LENGTH_BYTES + (file.length < LENGTH_BYTES ? 0 : Number(file.readBigUInt64LE()));
  if (dataAt > file.length) throw new ModelError(complaint);
  const header = parseJson(z.record(z.string(), z.unknown()), file.toString('utf8', LENGTH_BYTES, dataAt), complaint);
  return (name) => {
    const { data } = tensorSchema.safeParse(header[name]);
    if (!data) throw new ModelError(`${fileName} has no tensor of 32-bit floats named ${name}.`);
    const [rows = 1, columns = 1] = data.shape;
    const bytes = file.subarray(dataAt + data.data_offsets[0], dataAt + data.data_offsets[1]);
    if (bytes.length !== rows * columns * Float32Array.BYTES_PER_ELEMENT) throw new ModelError(complaint);
    const aligned = bytes.byteOffset % Float32Array.BYTES_PER_ELEMENT === 0 ? bytes : new Uint8Array(bytes);
    return { values: new Float32Array(aligned.buffer, aligned.byteOffset, rows * columns), rows, columns };
  };
}
