import { z } from 'zod';

type Shape = z.core.JSONSchema.JSONSchema;

/** The schema as a one-line template with its descriptions, for the many servers that never show it to the model. */
export function describeShape(schema: z.ZodType): string {
  return template(z.toJSONSchema(schema, { io: 'input' }));
}

function template(shape: Shape, inherited?: string): string {
  const meaning = shape.description ?? inherited;
  if (shape.const !== undefined) return JSON.stringify(shape.const);
  if (shape.enum) return shape.enum.map((value) => JSON.stringify(value)).join('|');
  if (shape.anyOf) return shape.anyOf.map((choice) => template(choice, meaning)).join('|');
  switch (shape.type) {
    case 'object': {
      const members = Object.entries(shape.properties ?? {}).map(
        ([key, value]) => `"${key}":${template(value as Shape)}`,
      );
      return `{${members.join(',')}}`;
    }
    case 'array':
      return `[${template(shape.items as Shape, meaning)},…${count(shape)}]`;
    case 'boolean':
      return meaning ? `<${meaning}，true或false>` : 'true|false';
    case 'string':
      return `"<${meaning ?? '文字'}>"`;
    default:
      return `<${meaning ?? '整数'}>`;
  }
}

function count({ minItems = 0, maxItems }: Shape): string {
  if (maxItems === undefined) return '';
  if (minItems === maxItems) return `共${maxItems}项`;
  return `${minItems}到${maxItems}项`;
}
