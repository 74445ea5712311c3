import { readFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { projectFiles } from './project-files.ts';
import { manifestReferences, sourceReferences } from './references.ts';

const guardedFile = /^(?:services|packages)\/[^/]+\/(?:package\.json|.+\.[cm]?[jt]sx?)$/;
const privateManifest = /^(?:services|apps)\/[^/]+\/package\.json$/;

/** Each place where a service or a package reaches into a service or an app other than itself. */
export async function findCrossings(root: string): Promise<string[]> {
  const files = await projectFiles(root);
  const read = (path: string): Promise<string> => readFile(join(root, path), 'utf8');
  const privateFolders = new Map<string, string>();
  for (const path of files.filter((file) => privateManifest.test(file))) {
    privateFolders.set(JSON.parse(await read(path)).name, dirname(path));
  }

  function privateFolderOf(specifier: string, from: string): string | undefined {
    const path = /^\.{0,2}\//.test(specifier)
      ? relative(root, resolve(root, dirname(from), specifier))
      : specifier;
    for (const [name, folder] of privateFolders) {
      if (isWithin(path, path === specifier ? name : folder)) return folder;
    }
    return undefined;
  }

  const crossings: string[] = [];
  for (const path of files.filter((file) => guardedFile.test(file))) {
    const source = await read(path);
    const references = path.endsWith('.json') ? manifestReferences(source) : sourceReferences(path, source);
    for (const { specifier, line } of references) {
      if (specifier === undefined) {
        crossings.push(`${path}:${line} imports a computed name, which cannot be checked. Spell it out.`);
        continue;
      }
      const folder = privateFolderOf(specifier, path);
      if (folder !== undefined && !isWithin(path, folder)) {
        crossings.push(`${path}:${line} reaches into ${folder}. Move what they share to packages/.`);
      }
    }
  }
  return crossings;
}

function isWithin(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}/`);
}
