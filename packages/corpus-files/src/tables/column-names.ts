import { toSimplified } from '@openmic/markup';

export type Role = 'joke' | 'text' | 'setup' | 'punchline' | 'title' | 'rating' | 'other';

const names: Record<Role, string> = {
  joke: 'joke jokes joketext jokecontent jokebody 笑话 段子 笑话内容 段子内容 笑话正文 笑话文本',
  text: 'text texts content contents body selftext sentence 内容 正文 文本 文本内容 文字 原文',
  setup: 'setup question riddle 铺垫 问题 题目 谜面',
  punchline: 'punchline answer delivery 包袱 笑点 答案 回答 谜底',
  title: 'title joketitle headline 标题 篇名 笑话标题',
  rating:
    'rating ratings score stars humorlevel humourlevel humorscore humorrating funniness 好笑程度 幽默程度 评分 分数 得分 打分 星级 评级',
  other:
    'id no index name author user username nickname url link source date time createdat category type tag tags label topic note notes comment comments explanation reason analysis translation instruction prompt system 编号 序号 名称 姓名 作者 用户 昵称 链接 来源 出处 日期 时间 分类 类别 类型 标签 主题 话题 备注 评论 解释 解析 译文 翻译 说明',
};

const roles = new Map(
  Object.entries(names).flatMap(([role, list]) =>
    list.split(' ').map((name) => [name, role as Role] as const),
  ),
);

/** Case, width, script, spaces and a bracketed remark do not tell two names apart. */
export function plainName(name: string): string {
  const bare = name
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\S) ?[([].*[)\]]\s*$/, '');
  return toSimplified(bare.replaceAll(/[^\p{L}\p{N}.]/gu, ''));
}

const remembered = new Map<string, Role | undefined>();

/** A nested field such as `post.text` goes by its last part, unless it is under an `author` or the like. */
export function roleOf(name: string): Role | undefined {
  if (name.length > 60) return undefined;
  if (remembered.has(name)) return remembered.get(name);
  const parts = plainName(name)
    .split('.')
    .map((part) => roles.get(part));
  const role = parts.includes('other') ? 'other' : parts.at(-1);
  if (remembered.size < 10_000) remembered.set(name, role);
  return role;
}

export function namesTheJoke(name: string): boolean {
  const role = roleOf(name);
  return role === 'joke' || role === 'text';
}
