import { parseSync, Visitor } from 'oxc-parser';

export interface Reference {
  /** Undefined for an `import()` whose target is only known when it runs. */
  specifier: string | undefined;
  line: number;
}

/**
 * Every string in a source file, since any may name a module: in an import of any kind, `require`, `vi.mock`
 * or a worker's URL.
 */
export function sourceReferences(path: string, source: string): Reference[] {
  const { program, errors } = parseSync(path, source);
  if (errors[0] !== undefined) throw new Error(`${path} cannot be parsed: ${errors[0].message}`);
  const references: Reference[] = [];
  const add = (specifier: string | undefined, offset: number): void => {
    references.push({ specifier, line: source.slice(0, offset).split('\n').length });
  };
  new Visitor({
    Literal({ value, start }): void {
      if (typeof value === 'string') add(value, start);
    },
    TemplateLiteral({ quasis, start }): void {
      add(quasis[0]?.value.cooked ?? '', start);
    },
    ImportExpression({ source: target, start }): void {
      const isFixed =
        target.type === 'Literal' || (target.type === 'TemplateLiteral' && target.expressions.length === 0);
      if (!isFixed) add(undefined, start);
    },
  }).visit(program);
  return references;
}

/** The dependencies of a package.json, and what each alias or link among them stands for. */
export function manifestReferences(source: string): Reference[] {
  const manifest: Record<string, Record<string, string> | undefined> = JSON.parse(source);
  const lines = source.split('\n');
  return ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies']
    .flatMap((field) => Object.entries(manifest[field] ?? {}))
    .flatMap(([name, range]) => {
      const line = lines.findIndex((text) => text.includes(`"${name}":`)) + 1;
      const target = /^(?:workspace|npm|link|file):(@?[^@]+)/.exec(range)?.[1];
      return [name, ...(target === undefined ? [] : [target])].map((specifier) => ({ specifier, line }));
    });
}
