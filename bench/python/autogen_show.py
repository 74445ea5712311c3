"""The paper's agents in AutoGen, one model call each. Prints each show's seconds as a JSON list."""

import argparse
import asyncio
import json
import time

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_core.models import ModelFamily, ModelInfo
from autogen_ext.models.openai import OpenAIChatCompletionClient

# The scripted endpoint knows an agent by the name that starts its system message.
TASKS = {
    "audience": "你是观众分析师，写人设卡。",
    "director": "你是喜剧导演，写大纲。",
    "scorer": "你是素材评分员，给候选笑话打分。",
    "selector": "你是素材编辑，把高分的笑话提炼成素材。",
    "writer": "你是编剧，写出整篇稿子。",
    "coach": "你是表演指导，交回加了表演标记的整篇稿子。",
    "qa": "你是质检，给出PASS或REVISION。",
}


async def time_show(client: OpenAIChatCompletionClient) -> float:
    started = time.perf_counter()
    team = RoundRobinGroupChat(
        [
            AssistantAgent(name, client, system_message=f"{name}: {task}")
            for name, task in TASKS.items()
        ],
        max_turns=len(TASKS),
    )
    result = await team.run(task="话题：租房")
    seconds = time.perf_counter() - started
    speakers = [message.source for message in result.messages]
    if speakers != ["user", *TASKS]:
        raise RuntimeError(f"The agents spoke in the wrong order: {speakers}")
    return seconds


async def time_shows(base_url: str, count: int) -> list[float]:
    client = OpenAIChatCompletionClient(
        model="scripted",
        base_url=base_url,
        api_key="unused",
        max_retries=0,
        model_info=ModelInfo(
            vision=False,
            function_calling=False,
            json_output=False,
            structured_output=False,
            family=ModelFamily.UNKNOWN,
        ),
    )
    try:
        return [await time_show(client) for _ in range(count)]
    finally:
        await client.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base_url")
    parser.add_argument("shows", type=int)
    arguments = parser.parse_args()
    print(json.dumps(asyncio.run(time_shows(arguments.base_url, arguments.shows))))


if __name__ == "__main__":
    main()
