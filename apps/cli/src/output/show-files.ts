import type { ArtifactStore } from '@openmic/artifacts';
import { OpenMicError } from '@openmic/errors';
import { stringifyShow } from '@openmic/manager';
import type { RenderOptions, Show } from '@openmic/protocol';
import { productNames } from '@openmic/render';
import { markUp } from '@openmic/script';
import { presentedRound } from './describe-show.ts';
import { ForeignFile, type OutFolder } from './out-folder.ts';

export function showFileNames(options: RenderOptions | undefined): string[] {
  return ['script.txt', 'performance.txt', 'show.json', ...(options ? productNames(options) : [])];
}

/** Keeps an `--out` folder in step with a show. */
export class ShowFiles {
  readonly #folder: OutFolder;
  readonly #warn: (message: string) => void;
  readonly #texts = new Map<string, string>();
  readonly #paths = new Set<string>();

  constructor(folder: OutFolder, warn: (message: string) => void) {
    this.#folder = folder;
    this.#warn = warn;
  }

  get paths(): string[] {
    return [...this.#paths];
  }

  /** Writes the script if it has changed. */
  async writeScript(show: Show): Promise<void> {
    const round = presentedRound(show);
    if (!round?.script) return;
    const title = show.outline?.title ? `# ${show.outline.title}\n\n` : '';
    const texts = {
      'script.txt': markUp(round.script),
      'performance.txt': markUp(round.script, round.coaching),
    };
    for (const [name, text] of Object.entries(texts)) {
      if (this.#texts.get(name) !== text) await this.#write(name, title + text);
      this.#texts.set(name, text);
    }
  }

  async writeAll(show: Show, artifacts: ArtifactStore): Promise<void> {
    await this.writeScript(show);
    await this.#write('show.json', `${stringifyShow(show, 2)}\n`);
    for (const { name, key } of show.rendering?.artifacts ?? []) {
      const content = await artifacts.open(key);
      if (!content) {
        throw new OpenMicError('missing-artifact', `The stored ${name} of show ${show.id} is gone.`, {
          hint: `Make it again with: openmic render ${show.id}`,
        });
      }
      await this.#write(name, content);
    }
  }

  /** A file that the user edits while the show runs stays theirs, and the show goes on. */
  async #write(name: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
    try {
      this.#paths.add(await this.#folder.write(name, content));
    } catch (error) {
      if (!(error instanceof ForeignFile)) throw error;
      this.#warn(`Warning: ${error.message}`);
    }
  }
}
