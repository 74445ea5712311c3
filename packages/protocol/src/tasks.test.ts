import { expect, test } from 'vitest';
import { Fields, fieldsFor, filledFields, roleOf, roles, Show, Task, tokensSpent } from './index.ts';

test('every role has a task, and every task but the unspecified one has a role', () => {
  const named = Object.values(Task).filter((task) => task !== Task.UNSPECIFIED);
  expect(new Set(named.map(roleOf))).toEqual(new Set(roles));
  expect(() => roleOf(Task.UNSPECIFIED)).toThrow('names no task');
});

test('a field that is present but empty stays present on the wire, and an unread one is left behind', () => {
  const all = Fields.fromPartial({
    brief: {},
    persona: {},
    search: {},
    materials: {},
    script: {},
    sectionIds: ['hook'],
  });
  const carried = Fields.decode(Fields.encode(fieldsFor(Task.RETRIEVE, all)).finish());
  expect(filledFields(carried)).toEqual(['brief', 'persona', 'search', 'materials']);
});

test('tokens count in open and closed turns, and cached ones only once', () => {
  const calls = [{ inputTokens: 100, cachedTokens: 80, outputTokens: 10 }];
  expect(tokensSpent(Show.fromPartial({ openTurns: [{ calls }], closedTurns: [{ calls }, { calls }] }))).toBe(
    330,
  );
});
