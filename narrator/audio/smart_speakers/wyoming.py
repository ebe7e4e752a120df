"""A Wyoming satellite. With no wake word service of its own, it streams without end."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Sequence
from functools import cache

from wyoming.audio import AudioChunk, AudioChunkConverter, AudioStart, AudioStop
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Describe, Info
from wyoming.ping import Ping, Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.satellite import RunSatellite

from narrator import limits
from narrator.audio.remote_loudspeaker import End, Sound, Stop, StreamedLoudspeaker
from narrator.audio.remote_microphone import TooMuchSound
from narrator.audio.smart_speakers.addresses import Address
from narrator.audio.smart_speakers.link import (
    ANSWER_SECONDS,
    CALL_SECONDS,
    SILENT_SECONDS,
    Heard,
    Held,
    Trouble,
    Unreachable,
)

_log = logging.getLogger(__name__)
_RATE = 22_050
"""What a satellite plays unless it is told otherwise, and what most voices speak."""
_LEAD_SECONDS = 0.4
"""Enough for a stumble of the Wi-Fi. A satellite cannot be stopped, so a hush takes as long."""


class _BoundedReader(asyncio.StreamReader):
    async def readexactly(self, n: int) -> bytes:
        """The library would wait for, and hold, whatever length an event claims."""
        if n > limits.SOUND_BLOCK_BYTES:
            raise TooMuchSound(f"A message may hold {limits.SOUND_BLOCK_BYTES:,} bytes.")
        return await super().readexactly(n)


async def _call(address: Address) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    loop, reader = asyncio.get_running_loop(), _BoundedReader()
    async with asyncio.timeout(2 * ANSWER_SECONDS):
        found = await loop.getaddrinfo(address.host, address.port)
    error: OSError = ConnectionError()
    for host in dict.fromkeys(str(each[4][0]) for each in found):
        try:
            async with asyncio.timeout(CALL_SECONDS):
                transport, protocol = await loop.create_connection(
                    lambda: asyncio.StreamReaderProtocol(reader), host, address.port
                )
            return reader, asyncio.StreamWriter(transport, protocol, reader, loop)
        except OSError as failure:
            error = failure
    raise error


async def converse(
    address: Address, keys: Sequence[str], loudspeaker: StreamedLoudspeaker
) -> AsyncGenerator[Heard, None]:
    try:
        reader, writer = await _call(address)
    except OSError as error:
        raise Unreachable(address) from error
    outbox: asyncio.Queue[Sound | Stop | End] = asyncio.Queue()
    speaking = asyncio.create_task(_speak(outbox, writer))
    loop, to_16_bits = asyncio.get_running_loop(), AudioChunkConverter(width=2)
    try:
        await _greet(address, reader, writer)
        chunk = await _first_chunk(address, reader, writer)
        loudspeaker.connect(
            lambda item: loop.call_soon_threadsafe(outbox.put_nowait, item), _RATE, _LEAD_SECONDS
        )
        while not speaking.done():
            yield Heard(to_16_bits.convert(chunk).audio, chunk.rate, chunk.channels)
            async with asyncio.timeout(SILENT_SECONDS):
                chunk = await _next_chunk(address, reader, writer)
        await speaking
    except (OSError, EOFError) as error:
        raise Unreachable(address) from error
    finally:
        speaking.cancel()
        writer.transport.abort()


async def _greet(
    address: Address, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    await async_write_event(Describe().event(), writer)
    async with asyncio.timeout(ANSWER_SECONDS):
        event = await async_read_event(reader)
    if not event and reader.at_eof():
        raise EOFError
    if not (event and Info.is_type(event.type) and event.data.get("satellite")):
        raise Trouble(f"What answers at {address} is not a Wyoming satellite. Check the port.")


async def _first_chunk(
    address: Address, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> AudioChunk:
    try:
        # It describes itself to anybody, until that one tries to be its second master.
        for request in (RunSatellite(), Describe()):
            await async_write_event(request.event(), writer)
        async with asyncio.timeout(SILENT_SECONDS):
            await _next_event(address, reader, writer)
    except (OSError, EOFError) as error:
        raise Held(address, "Wyoming Protocol") from error
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            return await _next_chunk(address, reader, writer)
    except TimeoutError as error:
        raise Trouble(
            f"The satellite at {address} sends no sound. Start it without --wake-uri, "
            "--wake-command and --vad, and check its --mic-command."
        ) from error


async def _next_chunk(
    address: Address, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> AudioChunk:
    while not AudioChunk.is_type((event := await _next_event(address, reader, writer)).type):
        pass
    return AudioChunk.from_event(event)


async def _next_event(
    address: Address, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> Event:
    if not (event := await async_read_event(reader)):
        raise EOFError
    if Ping.is_type(event.type):
        await async_write_event(Pong(Ping.from_event(event).text).event(), writer)
    elif RunPipeline.is_type(event.type) and event.data.get("end_stage") == PipelineStage.HANDLE:
        _warn_of_no_loudspeaker(address)
    return event


@cache
def _warn_of_no_loudspeaker(address: Address) -> None:
    _log.warning("The satellite at %s cannot speak. Start it with --snd-command.", address)


async def _speak(outbox: asyncio.Queue[Sound | Stop | End], writer: asyncio.StreamWriter) -> None:
    begun = False
    while True:
        item = await outbox.get()
        events: list[Event] = [AudioStop().event()]
        if isinstance(item, Sound):
            events = [] if begun else [AudioStart(item.rate, 2, 1).event()]
            events.append(AudioChunk(item.rate, 2, 1, item.pcm).event())
        begun = isinstance(item, Sound)
        async with asyncio.timeout(ANSWER_SECONDS):
            for event in events:
                await async_write_event(event, writer)
