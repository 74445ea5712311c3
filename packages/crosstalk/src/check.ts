import { hiddenName, type Names } from './names.ts';
import { lettersOf } from './routine.ts';

export interface Retelling {
  title: string;
  topic: string;
  text: string;
}

const shortest = 20;
const longest = 400;

/** `我说：` and `他问：` report speech, as a comedian does. `老板：` is a script. */
const speakerMark =
  /[甲乙丙丁AB逗捧]\s*[:：]|(?<![\d:：])[01][:：](?!\d)|(?<=^|[，。！？\s])[甲乙][说问答]|(?<=^|[。！？!?…][”」]? ?)[\p{L}\p{N}]{1,3}(?<![说问道答喊想叫骂写着是句看]|结果|理由|结论|比如|记住|注意|第[一二三])(?!(?<=\d)[:：]\d)[:：]/mu;
const stageDirection = /[(（【[][^)）】\]]*[)）】\]]/;
const jargon =
  /相声|[捧逗]哏|搭档|德云社|贯口|太平歌词|说学逗唱|抖包袱|现挂|返场|列位|衣食父母|去你的吧?[!！。]?$|别挨骂了/m;

/** What keeps a retelling from being anonymous stand-up, in Chinese for the model, or undefined. */
export function findProblem({ title, topic, text }: Retelling, names: Names): string | undefined {
  const all = [title, topic, text].join('\n');
  const name = all.includes(hiddenName) ? hiddenName : names.findIn(all);
  const mark = speakerMark.exec(text)?.[0];
  const direction = stageDirection.exec(text)?.[0];
  const term = jargon.exec(all)?.[0];
  const { length } = lettersOf(text);
  const chinese = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const problems = [
    name && `不能出现人名“${name}”，改用“我”“我朋友”这样的身份。`,
    mark && `不能有说话人标记“${mark}”，别人的话由“我”转述。`,
    direction && '不能有括号和舞台提示。',
    term && `不能出现相声的说法“${term}”。`,
    !text.includes('我') && '要用第一人称“我”来讲。',
    chinese < length / 2 && '要用中文。',
    length < shortest && '太短了，铺垫和笑点都要有。',
    length > longest && '太长了，只留最好笑的一条线，250字以内。',
    (title === '' || topic === '') && 'title 和 topic 不能为空。',
  ];
  return problems.filter(Boolean).join('') || undefined;
}
