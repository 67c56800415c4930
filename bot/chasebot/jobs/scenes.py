"""Reading an uploaded scene."""

from chase_engine.scene import Scene
from chase_engine.staging import read_scene


def scene_and_remarks(data: bytes) -> tuple[Scene, list[str]]:
    remarks: list[str] = []
    return read_scene(data, remarks), remarks
