import { parseMarkup, plainText } from '@openmic/markup';
import { expect, test } from 'vitest';
import { checkSet } from './index.ts';

/** Model-written. */
const sets = {
  deadpan: `## 开场
我是一个很容易激动的人。[pause 2s]现在就是。[laughter]
[setup]上个月我家进了小偷。他翻了四十分钟，我一直坐在沙发上。
[punchline]他把外套挂在了我身上。[laughter]
[setup]我没出声。第一次见面，不知道聊什么。
[punchline]也就是说，那是我今年最长的一段关系。[laughter]
## 报案
[setup]警察问我丢了什么。我回去点了一遍，又点了一遍，把抽屉都拉出来看了，还给我妈打了电话核对。第二天我去派出所，排了号，填了表。
[punchline]多了一件外套。[laughter]
警察让我描述一下当时的心情。我描述了。
[punchline]他说，可以开始了。[laughter]
## 结尾
[setup]后来我去体检，心电图做了三遍。大夫出去叫主任，主任进来，看了我一眼。
[callback]把白大褂挂在了我身上。[laughter][applause]`,

  roast: `## 开场
今天老周退休。众所周知，老周在公司三十年，这是他头一回准时到场。[laughter]
有人说老周不干活，这不公平。与此同时他还不让别人干呢。[laughter]
老周：一种靠保温杯供电的设备。[laughter]
## 功劳
他的电脑上周送去修，师傅打开一看，说膜还没撕。[laughter]
他特别爱讲笑话，讲完还要补一句：这个笑话的笑点在于，我是你们领导。[laughter]
我们就笑了。解释得很到位。[laughter]
人事算了一下，他走以后，这个岗位得招零点三个人。[laughter]
## 结尾
老周，公司决定把那台电脑送给你。
[callback]膜别撕，我们还想退。[laughter][applause]`,

  officialese: `## 开场
我爸在机关干了一辈子，退休以后没地方使劲，我家冰箱上就开始出文件。
## 文件
经研究决定，即日起，剩菜实行分级管理。
[punchline]鉴于红烧肉历史遗留问题较多，予以再热一次。[laughter]
我不服，连夜写了一份报告。
随着本人年龄的增长，对新鲜蔬菜的需求日益迫切。
然而，该盘豆角已连任四天，群众意见不容忽视。
[punchline]综上所述，建议豆角退居二线。[laughter]
第二天批下来了。
[punchline]原则同意。豆角调往饺子，另有任用。[laughter]
## 结尾
上周我说，爸，我三十了，还没对象。他看了我半天。
[callback]说，再热一次。[laughter]`,

  'quoted dialogue': `## 开场
我奶奶跟智能音箱处成了姐妹。
“小同学，吃了吗？”
“抱歉，我没有听懂。”
[punchline]“没事，我这个岁数也这样。”[laughter]
## 闲话
[setup]奶奶问它：“你说我孙子咋还不结婚？”
音箱说：“随着社会的发展，晚婚已成为普遍现象，其原因诸多。”
[punchline]奶奶把我拉到厨房：“它收你钱了？”[laughter]
我说：“奶奶，它的意思是这事不急。”
[punchline]“它当然不急，它插着电呢。”[laughter]
## 结尾
[setup]昨天她又问我，啥时候带个人回来。
[callback]我说：“抱歉，我没有听懂。”[laughter]
[punchline]她把我电拔了。[laughter][applause]`,
};

test.each(Object.entries(sets))('the %s set gets no finding, with its markup or without', (_, source) => {
  const performance = parseMarkup(source);
  expect([...performance.findings, ...checkSet(performance)]).toEqual([]);
  expect(checkSet(parseMarkup(plainText(performance)))).toEqual([]);
});
