import { notNames, surnames, wellKnown, wordlikeSurnames } from './name-lists.ts';
import type { Script } from './routine.ts';

/** What stands for a name in the text that the model reads. */
export const hiddenName = '某某';

const han = '\\p{Script=Han}';
const titles = '(?:老师|先生|大爷|老板|师傅|师哥|师叔|同志|大哥|老弟|老爷子|哥|爷|叔|兄|姐)';
const someName = `([${surnames}]${han}{1,2}?)`;
const nameEnds = `(?=${titles}|[啊呀]?(?:[^${han}]|$))`;
const introduction = new RegExp(
  `(?:(?:我|他|这位|搭档|名字|学生|在下|本人)就?叫做?|在下|搭档是?|相声演员)[，,:： ]?${someName}${nameEnds}`,
  'gu',
);
/** 我是 introduces many things, so a name after it needs more evidence. */
const weakIntroduction = new RegExp(`(?:我|这位|这|您)就?是${someName}${nameEnds}`, 'gu');
const addressed = new RegExp(
  `(?:^|[^${han}]|这位是|这是|我说)([${surnames}])(?:老师|先生|大爷)[啊呀]?[，,!！]?[您你]`,
  'gu',
);
const presented = new RegExp(`(?:这位|搭档|旁边的?)就?是?[，,]?([${surnames}])(?:老师|先生)`, 'gu');
const ownSurname = new RegExp(`(?:我|免贵)姓([${surnames}])`, 'gu');
const fullName = new RegExp(`^[${surnames}]${han}{1,2}$`, 'u');
const familiar = new RegExp(`^[老小大阿]([${surnames}])$`, 'u');
const doubled = new RegExp(
  `^(?!爸|妈|爷|奶|哥|姐|弟|妹|叔|舅|姑|婆|公|姥|太|宝)(${han})\\1$|^[小阿](?![孩偷贩二姐伙朋学品丑])${han}$`,
  'u',
);

/** A script's performers, with every way of calling them. */
export class Names {
  readonly #pattern: RegExp;

  constructor(forms: readonly string[]) {
    this.#pattern = new RegExp(forms.join('|') || '(?!)', 'gu');
  }

  remove(text: string): string {
    return text.replaceAll(this.#pattern, hiddenName);
  }

  /** A model may also bring in a name from its own memory. */
  findIn(text: string): string | undefined {
    return text.match(this.#pattern)?.[0] ?? wellKnown.find((name) => name.length > 2 && text.includes(name));
  }
}

export function findNames({ title, cast, turns }: Script): Names {
  const text = [title, ...turns.map(({ words }) => words)].join('\n');
  const labels = new Set(
    [...cast, ...turns.map(({ speaker }) => speaker ?? '')].map((label) =>
      label.replaceAll(/\P{Script=Han}/gu, ''),
    ),
  );
  const matches = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, found = '']) => found);

  const calledBy = new Set([...matches(addressed), ...matches(presented), ...matches(ownSurname)]);
  const labelled = new Set<string>();
  const nicknames: string[] = [];
  for (const label of labels) {
    const surname = label.length === 1 && surnames.includes(label) ? label : familiar.exec(label)?.[1];
    if (surname !== undefined) labelled.add(surname);
    if (label.length === 2 && (surname !== undefined || doubled.test(label)) && label !== '老师')
      nicknames.push(label);
  }
  const supported = (name: string): boolean =>
    labelled.has(name.charAt(0)) ||
    calledBy.has(name.charAt(0)) ||
    (name.length === 3 && text.split(name).length > 2);
  const full = new Set([
    ...[
      ...[...labels].filter((label) => fullName.test(label)),
      ...matches(introduction),
      ...matches(weakIntroduction).filter(supported),
    ].filter((name) => !notNames.test(name) && !new RegExp(`^.${titles}$`).test(name)),
    ...wellKnown.filter((name) => text.includes(name) || labels.has(name)),
  ]);
  const families = new Set([...labelled, ...calledBy, ...[...full].map((name) => name.charAt(0))]);

  return new Names([
    ...[...full].toSorted((a, b) => b.length - a.length).map((name) => `${name}${titles}?`),
    // 对于老师 is not about 于老师.
    ...[...families].map(
      (surname) => `${surname === '于' ? '(?<![对由关至属等终在处善敢])' : ''}${surname}${titles}`,
    ),
    ...[...families]
      .filter((surname) => labelled.has(surname) || !wordlikeSurnames.includes(surname))
      .map((surname) => `[老小]${surname}(?![老师])`),
    ...[...full].map((name) => givenNameForms(name.slice(1))),
    ...nicknames,
  ]);
}

/** A given name that may be an ordinary word counts only with a title, as in 谦哥. */
function givenNameForms(given: string): string {
  const distinctive = given.length === 2 && !/^[一老]/.test(given);
  return distinctive ? `${given}${titles}?` : `${given}(?:儿?(?:哥|大爷)|儿(?!${han}))`;
}
