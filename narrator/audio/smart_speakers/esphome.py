"""An ESPHome voice device. It is asked to start a conversation, which is then never ended."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Sequence
from contextlib import closing

from aioesphomeapi.client import APIClient
from aioesphomeapi.core import (
    APIConnectionError,
    EncryptionPlaintextAPIError,
    InvalidEncryptionKeyAPIError,
    RequiresEncryptionAPIError,
)
from aioesphomeapi.model import (
    LogLevel,
    MediaPlayerCommand,
    MediaPlayerFormatPurpose,
    MediaPlayerInfo,
    VoiceAssistantFeature,
)

from narrator.audio.remote_loudspeaker import End, Sound, Stop, StreamedLoudspeaker
from narrator.audio.smart_speakers.addresses import WHERE_KEYS_GO, Address
from narrator.audio.smart_speakers.link import (
    ANSWER_SECONDS,
    CALL_SECONDS,
    SILENT_SECONDS,
    Heard,
    Held,
    KeyTrouble,
    Trouble,
    Unreachable,
)
from narrator.audio.smart_speakers.media import MediaServer, Track
from narrator.messages import RATE

# Its errors are raised as well, and one of its messages would hold the sound of the table.
logging.getLogger("aioesphomeapi").setLevel(logging.CRITICAL)

_NEEDED = VoiceAssistantFeature.API_AUDIO | VoiceAssistantFeature.START_CONVERSATION
_HELD = b"Multiple API Clients"
"""The firmware ignores a second listener, and says so only in its log."""
_USUAL_RATE, _LEAD_SECONDS, _SILENCE_SECONDS = 48_000, 3.0, 0.1


class _Player:
    def __init__(self, client: APIClient, entity: MediaPlayerInfo, server: MediaServer) -> None:
        self._client, self._entity, self._server = client, entity, server
        announcing = MediaPlayerFormatPurpose.ANNOUNCEMENT
        formats = sorted(entity.supported_formats, key=lambda each: each.purpose != announcing)
        self.rate = (formats and formats[0].sample_rate) or _USUAL_RATE
        self._channels = (formats and formats[0].num_channels) or 1
        self._track: Track | None = None

    def silence(self) -> Track:
        track = Track(self.rate, self._channels)
        track.add(bytes(2 * int(_SILENCE_SECONDS * self.rate)))
        track.end()
        return track

    def take(self, item: Sound | Stop | End) -> None:
        if isinstance(item, Sound):
            if not self._track:
                self._track = Track(self.rate, self._channels)
                self._command(media_url=self._server.publish(self._track))
            self._track.add(item.pcm)
            return
        if self._track:
            self._track.end()
            self._track = None
        if isinstance(item, Stop):
            # Some devices stop only their music, but all drop one announcement for the next.
            self._command(command=MediaPlayerCommand.STOP)
            self._command(media_url=self._server.publish(self.silence()))

    def _command(
        self, command: MediaPlayerCommand | None = None, media_url: str | None = None
    ) -> None:
        self._client.media_player_command(
            self._entity.key,
            command=command,
            media_url=media_url,
            announcement=True,
            device_id=self._entity.device_id,
        )


async def _connected(address: Address, keys: Sequence[str]) -> APIClient:
    """With whichever key fits. A device is never spoken to in the clear if a key was given."""
    for key in keys or [""]:
        client = APIClient(address.host, address.port, noise_psk=key, client_info="Narrator")
        try:
            async with asyncio.timeout(2 * ANSWER_SECONDS):
                await client.start_resolve_host(log_errors=False)
            async with asyncio.timeout(CALL_SECONDS):
                await client.start_connection()
            async with asyncio.timeout(ANSWER_SECONDS):
                await client.finish_connection(login=True)
            return client
        except RequiresEncryptionAPIError as error:
            raise KeyTrouble(
                f"The speaker at {address} needs its encryption key. {WHERE_KEYS_GO}"
            ) from error
        except EncryptionPlaintextAPIError as error:
            raise KeyTrouble(f"The speaker at {address} has no key, so give none.") from error
        except InvalidEncryptionKeyAPIError:
            continue
    raise KeyTrouble(f"The speaker at {address} has another encryption key than the one given.")


async def converse(
    address: Address, keys: Sequence[str], loudspeaker: StreamedLoudspeaker
) -> AsyncGenerator[Heard, None]:
    client = None
    try:
        client = await _connected(address, keys)
        entity = await _media_player(address, client)
        with closing(MediaServer(client.connected_address or address.host)) as server:
            player, inbox = _Player(client, entity, server), _subscribe(address, client)
            pcm = await _first_sound(address, client, server, player.silence(), inbox)
            loop = asyncio.get_running_loop()
            loudspeaker.connect(
                lambda item: loop.call_soon_threadsafe(inbox.put_nowait, item),
                player.rate,
                _LEAD_SECONDS,
                can_stop=True,
            )
            while True:
                yield Heard(pcm, RATE)
                async with asyncio.timeout(SILENT_SECONDS):
                    pcm = await _next_sound(inbox, player)
    except (APIConnectionError, OSError) as error:
        raise Unreachable(address) from error
    finally:
        if client:
            await client.disconnect(force=True)


async def _media_player(address: Address, client: APIClient) -> MediaPlayerInfo:
    async with asyncio.timeout(ANSWER_SECONDS):
        features = (await client.device_info()).voice_assistant_feature_flags
        entities, _ = await client.list_entities_services()
    players = [entity for entity in entities if isinstance(entity, MediaPlayerInfo)]
    if not players or features & _NEEDED != _NEEDED:
        raise Trouble(
            f"The device at {address} cannot start a conversation. It needs a voice assistant, "
            "a media player and recent firmware."
        )
    return players[0]


Inbox = asyncio.Queue[bytes | Trouble | Sound | Stop | End]
"""What the device sends, and what is to be sent to it, so that one task does all."""


def _subscribe(address: Address, client: APIClient) -> Inbox:
    inbox: Inbox = asyncio.Queue()

    async def on_start(*details: object) -> int:
        return 0  # no port, so the sound comes over this connection

    async def on_stop(aborted: bool) -> None:
        inbox.put_nowait(Trouble(f"The speaker at {address} has stopped listening."))

    async def on_sound(pcm: bytes, second_channel: bytes | None = None) -> None:
        inbox.put_nowait(pcm)

    client.subscribe_logs(
        lambda log: inbox.put_nowait(Held(address, "ESPHome")) if _HELD in log.message else None,
        LogLevel.LOG_LEVEL_ERROR,
    )
    client.subscribe_voice_assistant(
        handle_start=on_start, handle_stop=on_stop, handle_audio=on_sound
    )
    return inbox


async def _first_sound(
    address: Address, client: APIClient, server: MediaServer, silence: Track, inbox: Inbox
) -> bytes:
    announcing = asyncio.create_task(
        client.send_voice_assistant_announcement_await_response(
            server.publish(silence), 3 * ANSWER_SECONDS, start_conversation=True
        )
    )
    try:
        async with asyncio.timeout(2 * ANSWER_SECONDS):
            pcm = await _next_sound(inbox, None)
    except TimeoutError as error:
        if silence.fetched:
            raise Trouble(f"The speaker at {address} sends no sound. Is it muted?") from error
        if not announcing.done() or announcing.exception():
            raise Held(address, "ESPHome") from error
    finally:
        announcing.cancel()
        await asyncio.gather(announcing, return_exceptions=True)
    if not silence.fetched:
        raise Trouble(
            f"The speaker at {address} cannot fetch the narrator's voice from {server.where}. "
            "Let it through this computer's firewall."
        )
    return pcm


async def _next_sound(inbox: Inbox, player: _Player | None) -> bytes:
    while not isinstance(item := await inbox.get(), bytes):
        if isinstance(item, Trouble):
            raise item
        if player:
            player.take(item)
    return item
