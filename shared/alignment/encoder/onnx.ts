// Writes an ONNX model. The numbers of fields and types are those of onnx.proto.
import { PbfWriter } from 'pbf';

const IR_VERSION = 8;
const MICROSOFT = 'com.microsoft';
const OPERATOR_SETS = { '': 17, [MICROSOFT]: 1 };
const ELEMENT_TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6 };
const ATTRIBUTE_TYPES = { float: 1, integer: 2, integers: 7 };

type Values = Float32Array | Uint8Array | Int8Array | Int32Array;
type ElementType = keyof typeof ELEMENT_TYPES;
/** A `number` is a float, and a `bigint` an integer. */
type Attribute = number | bigint | bigint[];

export class Graph {
  private readonly body = new PbfWriter();
  private names = 0;

  private message(field: number, write: (to: PbfWriter) => void): void {
    this.body.writeMessage(field, () => write(this.body), undefined);
  }

  private declare(field: number, name: string, type: ElementType): void {
    this.message(field, (to) => {
      to.writeStringField(1, name);
      this.message(2, () => this.message(1, () => to.writeVarintField(1, ELEMENT_TYPES[type])));
    });
  }

  input(name: string, type: ElementType): string {
    this.declare(11, name, type);
    return name;
  }

  constant(values: Values, shape = [values.length]): string {
    const name = `c${this.names++}`;
    this.message(5, (to) => {
      for (const size of shape) to.writeVarintField(1, size);
      to.writeVarintField(2, ELEMENT_TYPES[values[Symbol.toStringTag]]);
      to.writeStringField(8, name);
      to.writeBytesField(9, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    });
    return name;
  }

  private attribute(name: string, value: Attribute): void {
    this.message(5, (to) => {
      to.writeStringField(1, name);
      const type = typeof value === 'number' ? 'float' : typeof value === 'bigint' ? 'integer' : 'integers';
      if (typeof value === 'number') to.writeFloatField(2, value);
      else for (const integer of [value].flat()) to.writeVarintField(type === 'integer' ? 3 : 8, Number(integer));
      to.writeVarintField(20, ATTRIBUTE_TYPES[type]);
    });
  }

  /** Gives the name of the result. `ms.` starts an operator of ONNX Runtime's own. */
  node(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}, output?: string): string {
    const name = output ?? `n${this.names++}`;
    this.message(1, (to) => {
      for (const input of inputs) to.writeStringField(1, input);
      to.writeStringField(2, name);
      to.writeStringField(4, operator.replace('ms.', ''));
      for (const entry of Object.entries(attributes)) this.attribute(...entry);
      if (operator.startsWith('ms.')) to.writeStringField(7, MICROSOFT);
    });
    return name;
  }

  /** The model file, whose one output is the floats of `result` under the name `output`. */
  finish(result: string, output: string): Uint8Array {
    this.declare(12, this.node('Identity', [result], {}, output), 'Float32Array');
    this.body.writeStringField(2, 'encoder');
    const model = new PbfWriter();
    model.writeVarintField(1, IR_VERSION);
    model.writeBytesField(7, this.body.finish());
    for (const [domain, version] of Object.entries(OPERATOR_SETS)) {
      const writeSet = (): void => {
        model.writeStringField(1, domain);
        model.writeVarintField(2, version);
      };
      model.writeMessage(8, writeSet, undefined);
    }
    return model.finish();
  }
}
