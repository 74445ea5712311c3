import { setTimeout as sleep } from 'node:timers/promises';
import type { Role } from '@openmic/protocol';
import {
  objections,
  type Override,
  scriptedEmbeddings,
  scriptedSpeech,
  seededRandom,
  startScriptedShow,
} from '@openmic/testing';
import { touchyTopics } from './orders.ts';

export interface ChaosModel extends AsyncDisposable {
  env: Record<string, string>;
  /** Chat requests so far. */
  calls(): number;
  /** Runs `act` at the role's next request and holds the reply until it is done, so that it falls within a turn. */
  duringNextTurn(role: Role, act: () => Promise<void>): Promise<void>;
}

const longestReplyMs = 100;

/** The scripted model. What it says depends on the request and the seed alone. */
export async function startChaosModel(seed: string): Promise<ChaosModel> {
  const waiting = new Map<Role, (() => Promise<void>)[]>();
  let calls = 0;

  async function heardFrom(role: Role): Promise<void> {
    await Promise.all((waiting.get(role)?.splice(0) ?? []).map((act) => act()));
  }

  const from =
    (role: Role, override?: Override): Override =>
    async (request, usual) => {
      // The endpoint would keep every prompt of the run.
      calls += endpoint.requests.splice(0).length;
      await heardFrom(role);
      await sleep(seededRandom(`pace ${request.prompt}`)(longestReplyMs));
      return override?.(request, usual);
    };

  const endpoint = await startScriptedShow(
    {
      persona: from('audience'),
      tryout: from('director'),
      audition: from('director'),
      outline: from('director'),
      scores: from('rag'),
      materials: from('rag'),
      pitch: from('writer'),
      script: from('writer'),
      punchup: from('writer'),
      section: from('writer'),
      revision: from('writer'),
      cues: from('coach'),
      verdict: from('qa', ({ prompt }, usual) => ({ json: { ...usual, ...drawVerdict(prompt, seed) } })),
    },
    {
      seed,
      embeddings: (request) => heardFrom('rag').then(() => scriptedEmbeddings(request)),
      speech: (request) => heardFrom('render').then(() => scriptedSpeech(request)),
    },
  );
  return {
    env: endpoint.env,
    calls: () => calls,
    duringNextTurn: (role, act) =>
      new Promise((resolve, reject) => {
        waiting.set(role, [...(waiting.get(role) ?? []), () => act().then(resolve, reject)]);
      }),
    [Symbol.asyncDispose]: async () => endpoint[Symbol.asyncDispose](),
  };
}

/** Each route is drawn for one request in ten. */
function drawVerdict(prompt: string, seed: string): object {
  const random = seededRandom(`verdict ${seed} ${prompt}`);
  const score = 50 + random(50);
  if (touchyTopics.some((topic) => prompt.includes(`${topic}第`)) && random(3) === 0)
    return { score, ...objections.safety(2) };
  const complaints = [
    objections.materials,
    objections.writing(2),
    objections.delivery(2),
    { ...objections.materials, ...objections.writing(2) },
  ];
  return { score, ...complaints[random(10)] };
}
