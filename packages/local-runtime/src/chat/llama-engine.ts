import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { getLlama, LlamaGrammarEvaluationState, LlamaLogLevel, TokenBias } from 'node-llama-cpp';
import type { Llama, LlamaContextSequence, LlamaGrammar, Token } from 'node-llama-cpp';
import type { Engine, Job, Outcome, Run } from './engine.ts';
import { watchFreeCores } from './free-cores.ts';
import { createPromptTokenizer, markupTokens } from './prompt-tokens.ts';
import { readPrompt } from './read-prompt.ts';
import { repetitionPenalties } from './repetition.ts';

const largestContext = 8192;
const smallestReply = 16;
/** A character has at most four bytes, and so at most four tokens. */
const longestCharacter = 4;

export async function loadLlamaEngine(modelPath: string): Promise<Engine & { close(): Promise<void> }> {
  const llama = await getLlama({
    // Metal is the only GPU build that is installed.
    gpu: process.platform === 'darwin' ? 'auto' : false,
    build: 'never',
    skipDownload: true,
    progressLogs: false,
    logLevel: LlamaLogLevel.disabled,
    logger: () => {},
  });
  try {
    // The default of at least four threads is several times slower on fewer cores.
    llama.maxThreads = Math.max(1, Math.min(llama.cpuMathCores, availableParallelism()));
    const model = await llama.loadModel({ modelPath });
    const context = await model.createContext({
      contextSize: Math.min(largestContext, model.trainContextSize),
      threads: llama.maxThreads,
      swaFullCache: true,
    });
    return { ...createEngine(llama, context.getSequence()), close: () => llama.dispose() };
  } catch (error) {
    await llama.dispose();
    throw error;
  }
}

function createEngine(llama: Llama, sequence: LlamaContextSequence): Engine {
  const { model } = sequence;
  const tokenize = createPromptTokenizer(model);
  const markup = [...markupTokens(model)];

  async function write(
    job: Job & { maxTokens: number },
    prompt: Token[],
    grammar: LlamaGrammar | undefined,
    ...[onText, signal]: Parameters<Run>
  ): Promise<Outcome> {
    using _cores = watchFreeCores(sequence.context.idealThreads, (threads) => (llama.maxThreads = threads));
    const cachedTokens = await readPrompt(sequence, prompt.slice(0, -1), signal);
    const written: Token[] = [];
    const quotes = new Set<Token>();
    let [text, sentTokens] = ['', 0];
    let finishReason: Outcome['finishReason'] = 'stop';

    function tokenBias(): TokenBias {
      const bias = new TokenBias(model.tokenizer).set(markup, 'never');
      // A penalty in the middle of a character would turn it into another, unrelated one.
      if (sentTokens < written.length) return bias;
      for (const [token, penalty] of repetitionPenalties(written, (earlier) => quotes.has(earlier))) {
        bias.set(token, { logit: -penalty });
      }
      return bias;
    }

    signal.throwIfAborted();
    for await (const token of sequence.evaluate(prompt.slice(-1), {
      temperature: job.temperature,
      minP: 0.05,
      // Without a seed, the library restarts its generator from the clock for every token.
      seed: job.seed ?? randomInt(2 ** 31),
      grammarEvaluationState: grammar && new LlamaGrammarEvaluationState({ model, grammar }),
      tokenBias,
    })) {
      signal.throwIfAborted();
      written.push(token);
      const piece = model.detokenize(written.slice(sentTokens), false, written.slice(0, sentTokens));
      if (!piece.endsWith('\uFFFD') || written.length - sentTokens > 2 * longestCharacter) {
        if (piece.includes('"')) quotes.add(token);
        sentTokens = written.length;
        text += piece;
        onText(piece);
      }
      if (grammar && isWholeObject(text)) break;
      if (written.length < job.maxTokens) continue;
      finishReason = 'length';
      break;
    }
    return { finishReason, promptTokens: prompt.length, cachedTokens, completionTokens: written.length };
  }

  return {
    async prepare(job): Promise<Run> {
      const prompt = tokenize(job.messages);
      // Stopping short of the context's end keeps the library from dropping the start of the prompt.
      const room = sequence.contextSize - 1 - prompt.length;
      if (room < smallestReply) {
        throw new Error(
          `${prompt.length} tokens of prompt exceeds the context window of ${sequence.contextSize}`,
        );
      }
      const grammar =
        job.grammar === undefined ? undefined : await llama.createGrammar({ grammar: job.grammar });
      const maxTokens = Math.min(room, job.maxTokens ?? room);
      return (onText, signal) => write({ ...job, maxTokens }, prompt, grammar, onText, signal);
    },
  };
}

/** Only the end token could follow, and it would cost as much as any other. */
function isWholeObject(text: string): boolean {
  if (!text.endsWith('}')) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
