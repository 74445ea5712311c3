import { Progress, type Receipt, Report, Task, Turn } from '@openmic/protocol';
import { describe, expect, test, vi } from 'vitest';
import type { Bus } from './bus.ts';

/** Two connections to one new, empty broker. */
export interface BusFixture extends AsyncDisposable {
  manager: Bus;
  worker: Bus;
}

const never = new AbortController().signal;
const patience = { timeout: 30_000 };
const report = Report.fromPartial({ showId: 'a', turnId: 'a-1', role: 'writer', answer: { pitch: {} } });

function turnOf(turnId: string, task: Task = Task.WRITE): Turn {
  const fields = { brief: { topic: '租房🏠', temperature: 0.1 }, materials: {} };
  return Turn.fromPartial({ showId: 'a', turnId, attempt: 1, task, fields, tokenAllowance: 500 });
}

/** What every bus must do while nothing fails. */
export function describeBus(name: string, open: () => Promise<BusFixture>): void {
  describe(`${name} keeps the bus contract`, () => {
    test('turns wait for their own role, and arrive in order as they were sent', async () => {
      await using bus = await open();
      const turns = [turnOf('a-1', Task.COACH), turnOf('a-2', Task.PITCH), turnOf('a-3', Task.REVISE)];
      for (const turn of turns) await bus.manager.send(turn);
      const taken = [];
      for (const role of ['writer', 'writer', 'coach'] as const)
        taken.push((await bus.worker.take(role, never))?.turn);
      expect(taken).toEqual([turns[1], turns[2], turns[0]]);
    });

    test('waiting workers get one turn each', async () => {
      await using bus = await open();
      const ids = ['a-1', 'a-2', 'a-3'];
      const waiting = Promise.all(ids.map(() => bus.worker.take('writer', never)));
      await Promise.all(ids.map((id) => bus.manager.send(turnOf(id))));
      expect(new Set((await waiting).map((delivery) => delivery?.turn.turnId))).toEqual(new Set(ids));
    });

    test('an attempt is held from its sending to its acknowledgement', async () => {
      await using bus = await open();
      const turn = turnOf('a-1');
      expect(await bus.manager.holds(turn)).toBe(false);
      await bus.manager.send(turn);
      expect(await bus.manager.holds(turn)).toBe(true);
      expect(await bus.manager.holds({ ...turn, attempt: 2 })).toBe(false);
      const delivery = await bus.worker.take('writer', never);
      expect(await bus.manager.holds(turn)).toBe(true);
      await delivery?.acknowledge();
      await vi.waitFor(async () => expect(await bus.manager.holds(turn)).toBe(false), patience);
    });

    test('a worker that stops waiting gets nothing, and takes nothing from the next', async () => {
      await using bus = await open();
      const stop = new AbortController();
      const waiting = bus.worker.take('writer', stop.signal);
      stop.abort();
      expect(await waiting).toBeUndefined();
      await bus.manager.send(turnOf('a-1'));
      expect(await bus.worker.take('writer', stop.signal)).toBeUndefined();
      expect((await bus.worker.take('writer', never))?.turn.turnId).toBe('a-1');
    });

    test('a turn with no task is rejected, and blocks no queue', async () => {
      await using bus = await open();
      await expect(bus.manager.send(turnOf('a-1', Task.UNSPECIFIED))).rejects.toThrow('no task');
      await bus.manager.send(turnOf('a-2'));
      expect((await bus.worker.take('writer', never))?.turn.turnId).toBe('a-2');
    });

    test('a report reaches one manager while any is left, and is rejected after that', async () => {
      await using bus = await open();
      const receipt = { accepted: false, reason: 'Too late.' };
      const handle = vi.fn<(report: Report) => Promise<Receipt>>().mockResolvedValue(receipt);
      for (const replica of [bus.manager.serveReports(handle), bus.manager.serveReports(handle)]) {
        expect(await vi.waitFor(() => bus.worker.report(report), patience)).toEqual(receipt);
        replica[Symbol.dispose]();
      }
      expect(handle.mock.calls).toEqual([[report], [report]]);
      await expect(bus.worker.report(report)).rejects.toBeInstanceOf(Error);
    });

    test('a report is rejected when its manager fails', async () => {
      await using bus = await open();
      using _serving = bus.manager.serveReports(() => Promise.reject(new Error('The disk is full.')));
      await expect(bus.worker.report(report)).rejects.toBeInstanceOf(Error);
    });

    test("progress reaches its own show's listeners until they leave", async () => {
      await using bus = await open();
      const [staying, leaving] = [vi.fn(), vi.fn()];
      const progress = Progress.fromPartial({ showId: 'a', words: '房东', fraction: 0 });
      using _listening = bus.manager.onProgress('a', staying);
      bus.manager.onProgress('a', leaving)[Symbol.dispose]();
      // Progress may be lost, so it is announced until it is heard.
      await vi.waitFor(() => {
        bus.worker.announce({ ...progress, showId: 'ab' });
        bus.worker.announce(progress);
        expect(staying).toHaveBeenCalled();
      }, patience);
      for (const [heard] of staying.mock.calls) expect(heard).toEqual(progress);
      expect(leaving).not.toHaveBeenCalled();
    });
  });
}
