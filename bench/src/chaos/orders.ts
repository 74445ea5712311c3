import { Effort, Order } from '@openmic/protocol';
import { seededRandom } from '@openmic/testing';

/** The scripted QA finds only these unsafe, so a show on another topic always has a round to render. */
export const touchyTopics = ['前任', '催婚'];
const mildTopics = ['租房', '加班', '健身', '相亲', '外卖', '堵车', '养猫', '体检'];

const showsPerRendering = 200;

/** Half-minute shows, each on a topic of its own. One in 200 is rendered, the first of them as a video if `film`. */
export function drawOrders(count: number, seed: string, film: boolean): Order[] {
  const random = seededRandom(`orders ${seed}`);
  return Array.from({ length: count }, (_, index) => {
    const rendered = index % showsPerRendering === Math.min(5, count - 1);
    const topics = rendered ? mildTopics : [...mildTopics, ...touchyTopics];
    return Order.fromPartial({
      topic: `${topics[random(topics.length)]}第${index + 1}天`,
      minutes: '0.5',
      effort: random(5) === 0 ? Effort.LOW : Effort.MEDIUM,
      limits: { roundLimit: 1 + random(3) },
      scriptOnly: !rendered,
      staging: { audioOnly: !film || index >= showsPerRendering },
    });
  });
}
