import { createHash } from 'node:crypto';

const walks =
  `驾校教练 幼儿园老师 婚礼司仪 宠物店美容师 房产中介 体育老师 夜班护士 理发师 导游 健身房销售 小区物业管家
网约车司机 快递站老板 超市理货员 牙医 读到第六年的博士 刚退休的车间主任 全职爸爸 二胎妈妈 刚上班三个月的新人 火锅店领班
电话客服 装修工长 银行大堂经理 高中班主任 群众演员 开锁师傅 地铁安检员 酒店前台 回老家接手小卖部的人 保险业务员 兽医
游泳馆救生员 影楼摄影师 食堂大厨 社区调解员 修手机的 家里的老二 带货没人看的主播 图书管理员`.split(/\s+/);

/** Left to itself, a model casts the same office worker for every topic. The same topic draws the same few. */
export function walksOfLife(topic: string): string[] {
  const lot = (walk: string): string => createHash('sha256').update(`${topic}\n${walk}`).digest('hex');
  return walks.toSorted((a, b) => lot(a).localeCompare(lot(b))).slice(0, 5);
}
