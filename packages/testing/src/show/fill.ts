/** The part of JSON Schema that questions use. */
export interface Shape {
  type?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  pattern?: string;
}

/** The smallest value of the shape: the fewest items, the first choice, the highest number, and `true`. */
export function fill(shape: Shape | undefined, words: () => string): unknown {
  if (shape?.enum) return shape.enum[0];
  if (shape?.anyOf) return fill(shape.anyOf[0], words);
  switch (shape?.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.properties ?? {}).map(([key, part]) => [key, fill(part, words)]),
      );
    case 'array':
      return Array.from({ length: shape.minItems ?? 0 }, () => fill(shape.items, words));
    case 'string':
      return (openingOf(shape) + words()).slice(0, shape.maxLength);
    case 'integer':
    case 'number':
      return shape.maximum ?? shape.minimum ?? 1;
    case 'boolean':
      return true;
    default:
      throw new Error(`The scripted show cannot fill the schema ${JSON.stringify(shape)}.`);
  }
}

/** The words that a pattern demands at the start. */
function openingOf({ pattern = '' }: Shape): string {
  return /^\^([\p{L}\p{N}]+)/u.exec(pattern)?.[1] ?? '';
}

/** The shape of a field in the items of a list. */
export function itemField(shape: Shape, list: string, field: string): Shape | undefined {
  return shape.properties?.[list]?.items?.properties?.[field];
}
