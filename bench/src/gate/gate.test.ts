import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CueKind, Effort, SectionKind, Show } from '@openmic/protocol';
import {
  type ChatRequest,
  type Reply,
  scriptedShow,
  seededRandom,
  startScriptedEndpoint,
} from '@openmic/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gate } from './command.ts';
import { kinds } from './damage.ts';

const ids = ['hook', 'bit1', 'bit2', 'callback', 'closing'];
let folder = '';
let files: string[] = [];
/** The text of each original section, as QA's prompt has it without its line numbers. */
let intact = new Map<string, string[]>();

function nonsense(seed: string): string[] {
  const random = seededRandom(seed);
  const line = () => String.fromCodePoint(...Array.from({ length: 26 }, () => 0x5600 + random(400)));
  return Array.from({ length: 4 }, () => `${line()}。`);
}

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'openmic-gate-'));
  files = kinds.map((_, index) => join(folder, `${index}.json`));
  intact = new Map();
  for (const [index, file] of files.entries()) {
    const sections = ids.map((id) => ({
      id,
      lines: nonsense(id + index).map((line, at) =>
        at === 0 && ['hook', 'callback'].includes(id) ? `备用钥匙${line}` : line,
      ),
    }));
    const topic = `话题${index}`;
    intact.set(
      topic,
      sections.map(({ lines }) => lines.join('')),
    );
    const cues = [2, 4].map((line) => ({ kind: CueKind.LAUGHTER, line }));
    const show = Show.fromPartial({
      brief: { topic, minSeconds: 100, maxSeconds: 200, effort: Effort.MEDIUM },
      persona: {},
      outline: {
        sections: ids.map((id) => ({ id, ...(id.startsWith('bit') && { kind: SectionKind.BIT }) })),
      },
      rounds: [
        {
          number: 1,
          script: {
            sections,
            callbacks: [{ words: '备用钥匙', plantSectionId: 'hook', landSectionId: 'callback' }],
          },
          coaching: { sections: ids.map((sectionId) => ({ sectionId, cues })) },
        },
      ],
      outcome: { round: 1 },
    });
    await writeFile(file, JSON.stringify(Show.toJSON(show)));
  }
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

/** `blame` gives the sections that the reviewer finds fault with. */
function model(blame: (prompt: string) => string[]): (request: ChatRequest) => Reply | Promise<Reply> {
  const review = scriptedShow({
    verdict({ prompt }, usual: any) {
      for (const id of blame(prompt)) usual.sections[id].fault = 'no-punchline';
      return { json: usual };
    },
  });
  return (request) =>
    request.name === 'damage' ? { json: { lines: nonsense(request.prompt) } } : review(request);
}

function changedSections(prompt: string): string[] {
  const said = prompt.replaceAll(/\n\d+ /g, '');
  const sections = intact.get(/话题\d+/.exec(prompt)![0])!;
  return ids.filter((_, index) => !said.includes(sections[index]!));
}

async function run(answer: ReturnType<typeof model>, given = files) {
  await using endpoint = await startScriptedEndpoint(answer);
  for (const role of ['QA', 'WRITER']) {
    vi.stubEnv(`OPENMIC_${role}_BASE_URL`, endpoint.baseUrl);
    vi.stubEnv(`OPENMIC_${role}_MODEL`, 'scripted');
  }
  const workshop = {
    cacheDirectory: folder,
    hubUrl: endpoint.baseUrl,
    hubToken: undefined,
    notify: () => undefined,
    progress: () => undefined,
  };
  const { figures, passed } = await gate([...given, '--out', folder], workshop);
  return { figures: figures as any, passed, requests: endpoint.requests };
}

test('a reviewer that sees every change passes, and each copy differs in just the section that is recorded', async () => {
  const { figures, passed, requests } = await run(model(changedSections));
  expect(figures).toMatchObject({ damaged: 10, rejected: 10, onlyRightSection: 10, originalsPassed: 10 });
  expect(Object.keys(figures.byKind)).toEqual(kinds.map(({ name }) => name));
  expect(figures.copies.filter((copy: any) => !copy.insideLength)).toEqual([]);
  expect(passed).toBe(true);
  expect(requests.filter(({ name }) => name === 'verdict')).toHaveLength(20);
  expect(JSON.parse(await readFile(join(folder, 'trials.json'), 'utf8'))).toHaveLength(20);
});

test('a reviewer that approves everything fails, with only what code sees caught', async () => {
  const { figures, passed } = await run(model(() => []));
  expect(figures).toMatchObject({ rejected: 2, rightSection: 2, byCode: 2, byModel: 0, originalsPassed: 10 });
  expect(passed).toBe(false);
});

test('a reviewer that blames the wrong section of every set gets no credit', async () => {
  const { figures } = await run(model(() => ['hook']));
  expect(figures).toMatchObject({ rejected: 10, byModel: 0, originalsPassed: 0 });
});

test('after a failure, the next run asks only what is missing', async () => {
  const answer = model(changedSections);
  const failing: typeof answer = (request) =>
    request.prompt.includes('话题3') ? { status: 401, body: 'No.' } : answer(request);
  await expect(run(failing)).rejects.toThrow(/401|key/);
  const { passed, requests } = await run(answer);
  expect({ passed, asked: requests.length }).toEqual({ passed: true, asked: 2 });
});

test('a file that is no finished show is refused by name', async () => {
  await writeFile(files[0]!, '{}');
  await expect(run(model(() => []))).rejects.toThrow('0.json has no delivered set');
});
