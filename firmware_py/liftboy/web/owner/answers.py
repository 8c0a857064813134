"""What the owner's routes take and give: JSON, files of any size, and refusals."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import IO, TypeVar

from aiohttp import web

from liftboy.web.owner.messages import Refusal
from liftboy.web.words import _
from liftboy.words import Words

T = TypeVar("T")

STALL_SECONDS = 30.0  # for a body that has stopped coming, or stopped being read
_CHUNK_BYTES = 64 << 10


def refusal(why: Words, detail: object = "") -> web.HTTPException:
    """The page translates `why`, unless it is plain text. The detail is in English."""
    message, values = (why, {}) if isinstance(why, str) else (why.message, dict(why.values))
    text = json.dumps(Refusal(why=message, values=values, detail=str(detail)))
    return web.HTTPUnprocessableEntity(text=text, content_type="application/json")


def disk_refusal(error: Exception) -> web.HTTPException:
    return refusal(_("The box cannot use its SD card just now, so nothing was changed."), error)


def done() -> web.Response:
    return web.json_response({})


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def download(name: str, data: bytes, content_type: str) -> web.Response:
    return web.Response(body=data, content_type=content_type, headers=attachment(name))


async def stream(request: web.Request, name: str, file: IO[bytes]) -> web.StreamResponse:
    """Sent within the request, since a connection counts as idle once that has returned."""
    response = web.StreamResponse(headers=attachment(name))
    response.content_type = "application/octet-stream"
    response.content_length = file.seek(0, 2)
    file.seek(0)
    await response.prepare(request)
    try:
        while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
            await asyncio.wait_for(response.write(chunk), STALL_SECONDS)
    except (TimeoutError, OSError):  # too late to refuse; the browser sees that it is cut short
        response.force_close()
    return response


async def upload(request: web.Request, most_bytes: int) -> AsyncIterator[bytes]:
    """The body, piece by piece. One that says that it is too large is refused unread."""
    too_large = web.HTTPRequestEntityTooLarge(most_bytes, request.content_length or 0)
    if (request.content_length or 0) > most_bytes:
        raise too_large
    size = 0
    try:
        while chunk := await asyncio.wait_for(request.content.read(_CHUNK_BYTES), STALL_SECONDS):
            size += len(chunk)
            if size > most_bytes:
                raise too_large
            yield chunk
    except TimeoutError:
        raise web.HTTPRequestTimeout from None


async def body(request: web.Request, most_bytes: int) -> bytes:
    return b"".join([chunk async for chunk in upload(request, most_bytes)])


class Fields:
    """A request's JSON object. The page never sends a wrong one, so that gets no sentence."""

    def __init__(self, data: bytes) -> None:
        try:
            self._sent = json.loads(data)
        except (ValueError, RecursionError):
            self._sent = None

    @classmethod
    async def of(cls, request: web.Request) -> "Fields":
        return cls(await body(request, request.client_max_size))

    def get(self, name: str, kind: type[T]) -> T:
        value = self._sent.get(name) if isinstance(self._sent, dict) else None
        if not isinstance(value, kind):
            raise web.HTTPBadRequest(
                text=f"Send a JSON object with the {kind.__name__} '{name}'.\n"
            )
        return value
