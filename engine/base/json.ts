/** JSON that also carries Float64Array, Uint8Array, NaN and the infinities: the form of the API and of stored runs. */

const toBase64 = ({ buffer, byteOffset, byteLength }: ArrayBufferView): string =>
  new Uint8Array(buffer, byteOffset, byteLength).toBase64();

function encodeValue(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // `value` has been through `toJSON`, which hides a Node Buffer.
  const original = this[key];
  if (original instanceof Float64Array) return { $float64: toBase64(original) };
  if (original instanceof Uint8Array) return { $bytes: toBase64(original) };
  return typeof value === 'number' && !Number.isFinite(value) ? { $number: String(value) } : value;
}

/** Decodes in place, which is several times faster than a `JSON.parse` reviver. */
function decodeValue(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const fields = value as Record<string, unknown>;
  if (typeof fields.$float64 === 'string') return new Float64Array(Uint8Array.fromBase64(fields.$float64).buffer);
  if (typeof fields.$bytes === 'string') return Uint8Array.fromBase64(fields.$bytes);
  if (typeof fields.$number === 'string') return Number(fields.$number);
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(fields)) {
    if (typeof fields[key] === 'object') fields[key] = decodeValue(fields[key]);
  }
  return value;
}

export function toJson(value: unknown): string {
  return JSON.stringify(value ?? null, encodeValue);
}

export function fromJson(text: string): unknown {
  return decodeValue(JSON.parse(text));
}
