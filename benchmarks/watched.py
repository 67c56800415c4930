"""chasebot under a memory cap, printing each time that its event loop was held up."""

import asyncio
import resource
import sys
import time

from chasebot import cli, hosting

CAP = 2**30  # bytes of data, for the bot and for each of its workers
PAUSE = 0.002

usual_run = hosting.run


async def watch() -> None:
    while True:
        before = time.perf_counter()
        await asyncio.sleep(PAUSE)
        if (late := time.perf_counter() - before - PAUSE) > PAUSE:
            print(f"stall {late * 1000:.1f}", file=sys.stderr)


async def watched_run(settings: hosting.Settings) -> None:
    watching = asyncio.create_task(watch())
    await usual_run(settings)
    watching.cancel()


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP))
    hosting.run = watched_run
    cli.app()
