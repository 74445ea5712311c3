import { Fields, Task } from './generated/openmic/v1/turn.ts';

export const roles = ['audience', 'director', 'rag', 'writer', 'coach', 'qa', 'render'] as const;
export type Role = (typeof roles)[number];

export type TaskName = Exclude<Task, Task.UNSPECIFIED>;
type FieldName = keyof Fields;

/** Who does each task, which fields its turn carries, and the one field that its answer may hold. */
export const tasks = {
  [Task.PROFILE]: { role: 'audience', reads: ['brief'], owns: 'persona' },
  [Task.OUTLINE]: { role: 'director', reads: ['brief', 'persona'], owns: 'outline' },
  [Task.RETRIEVE]: { role: 'rag', reads: ['brief', 'persona', 'search', 'materials'], owns: 'materials' },
  [Task.PITCH]: {
    role: 'writer',
    reads: ['brief', 'persona', 'outline', 'materials', 'sectionIds'],
    owns: 'pitch',
  },
  [Task.WRITE]: {
    role: 'writer',
    reads: ['brief', 'persona', 'outline', 'materials', 'pitches'],
    owns: 'script',
  },
  [Task.REVISE]: {
    role: 'writer',
    reads: ['brief', 'persona', 'outline', 'materials', 'script', 'rework'],
    owns: 'script',
  },
  [Task.COACH]: {
    role: 'coach',
    reads: ['brief', 'persona', 'script', 'rework', 'sectionIds'],
    owns: 'coaching',
  },
  [Task.REVIEW]: {
    role: 'qa',
    reads: ['brief', 'persona', 'outline', 'materials', 'script', 'coaching', 'rework'],
    owns: 'verdict',
  },
  [Task.RENDER]: { role: 'render', reads: ['persona', 'booking', 'renderOptions'], owns: 'rendering' },
} as const satisfies Record<TaskName, { role: Role; reads: readonly FieldName[]; owns: FieldName }>;

export type Inputs<T extends TaskName> = {
  [Name in (typeof tasks)[T]['reads'][number]]: NonNullable<Fields[Name]>;
};
export type Output<T extends TaskName> = NonNullable<Fields[(typeof tasks)[T]['owns']]>;

export function roleOf(task: Task): Role {
  return declarationOf(task).role;
}

export function declarationOf(task: Task): { role: Role; reads: readonly FieldName[]; owns: FieldName } {
  if (task === Task.UNSPECIFIED) throw new Error('The turn names no task.');
  return tasks[task];
}

/** Just the fields that the task reads. */
export function fieldsFor(task: Task, all: Partial<Fields>): Fields {
  return Fields.fromPartial(Object.fromEntries(declarationOf(task).reads.map((name) => [name, all[name]])));
}

/** The names of the fields that hold something. */
export function filledFields(fields: Fields): string[] {
  return Object.entries(fields)
    .filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== undefined))
    .map(([name]) => name);
}
