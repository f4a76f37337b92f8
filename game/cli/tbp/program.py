"""Runs someone's bot in a process of its own. If it crashes, stalls or misbehaves, it forfeits.

The pipes are served by asyncio and not by threads. A thread that is blocked on a pipe cannot be
ended, but asyncio can close a pipe on every system, whoever holds its other end.
"""

import asyncio
import json
import shlex
import sys
from collections import deque
from contextlib import suppress
from typing import cast

from game.cli.tbp.process_group import ProcessGroup
from game.kit.core.validation import Fields, InputError, Json, parse_json, quote

_STDIN, _STDOUT, _STDERR = range(3)
_ANSWERS = "info", "ready", "suggestion"  # the protocol asks that unknown types be ignored
_LONGEST_LINE = 1_000_000  # bytes
_STDERR_KEPT = 4000  # bytes, from its end
_GRACE_SECONDS = 1  # to end by itself
_LAST_WORDS_SECONDS = 0.2  # to read on after its end, if something still holds its pipes


class ForfeitError(Exception):
    """A bot loses the round. The message says why, in whole sentences about "it"."""


def words_of(command: str) -> list[str]:
    """Split a command as the system's shell would. Raise ValueError if a quote is left open."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":  # where \ and ' are ordinary parts of a path
        words.escape, words.quotes = "", '"'
    return list(words)


class Program(asyncio.SubprocessProtocol):
    """A bot's process, from `start` until `close`."""

    _transport: asyncio.SubprocessTransport
    _stdin: asyncio.WriteTransport
    _stdout: asyncio.ReadTransport
    _group: ProcessGroup

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._answers: deque[Fields] = deque()
        self._ignored = ""  # the type of a message that came since the last answer, in quotes
        self._unfinished_line = self._complaints = b""
        self._fault = ""  # why it forfeits, once its earlier answers are used
        self._news = asyncio.Event()  # an answer or a fault has come
        self._exited, self._gone = asyncio.Event(), asyncio.Event()  # gone: its pipes too
        self._timers: list[asyncio.TimerHandle] = []

    @classmethod
    async def start(cls, command: str, patience: float) -> "Program":
        """`patience` is the seconds that it has for each answer."""
        program = cls(patience)
        try:
            await asyncio.get_running_loop().subprocess_exec(
                lambda: program, *words_of(command), start_new_session=True
            )
        except (OSError, ValueError) as error:
            cause = str(error.strerror if isinstance(error, OSError) else error).lower().rstrip(".")
            is_bare_script = command.partition(" ")[0].endswith(".py")
            advice = " Put python3 before a script’s name." if is_bare_script else ""
            raise ForfeitError(f"It could not be started: {cause}.{advice}") from None
        return program

    def send(self, message: Json) -> None:
        if not self._stdin.is_closing():  # if it has gone, waiting for an answer finds that out
            self._stdin.write(json.dumps(message).encode() + b"\n")

    async def expect(self, kind: str) -> Fields:
        """Wait for a message of that type, and skip any others."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                while (message := await self._next_answer()).data["type"] != kind:
                    self._ignored = quote(message.data["type"])
                self._ignored = ""
                return message
        instead = f", only {self._ignored}" if self._ignored else ""
        raise ForfeitError(
            f"It stalled: no {quote(kind)} came within {self._patience:g} s{instead}."
        )

    async def _next_answer(self) -> Fields:
        while not self._answers:
            if self._fault:
                raise ForfeitError(self._fault)
            self._stdout.resume_reading()
            self._news.clear()
            await self._news.wait()
        return self._answers.popleft()

    async def let_run(self, seconds: float) -> None:
        """Wait for that long, or until the bot's process ends."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._exited.wait()

    async def close(self, politely: bool = True) -> None:
        """Kill the bot and all that it started. If `politely`, first give it a moment to quit."""
        try:
            if politely:
                self.send({"type": "quit"})
                self._stdin.close()
                await self.let_run(_GRACE_SECONDS)
        finally:
            self._group.kill()
            await self._exited.wait()
            self._close_pipes()
            await self._gone.wait()
            # asyncio's objects refer to one another, so this one may not be freed for a while.
            self._answers.clear()
            self._unfinished_line = b""

    def _close_pipes(self) -> None:
        if self._stdin.get_write_buffer_size():  # a plain close would wait for it to be read
            self._stdin.abort()
        self._transport.close()

    def _fail(self, fault: str) -> None:
        self._fault = self._fault or fault
        self._news.set()

    def _hear(self, line: bytes) -> None:
        if self._fault or not (text := line.decode(errors="replace").strip()):
            return
        try:
            message = Fields(parse_json(text))
        except InputError:
            self._fail(f"It printed a line that is not a JSON message: {quote(text)}.")
            return
        if (kind := message.data.get("type")) == "error":
            self._fail(f"It reported an error: {quote(message.data.get('reason'))}.")
        elif kind in _ANSWERS:
            self._answers.append(message)
            self._news.set()
        else:
            self._ignored = quote(kind)

    def _how_it_ended(self) -> str:
        """Give its exit status, and its last line on stderr if there is one."""
        status = self._transport.get_returncode() or 0
        how = f"on signal {-status}" if status < 0 else f"with status {status}"
        last = self._complaints.decode(errors="replace").strip().rpartition("\n")[2].strip()
        words = f", saying {json.dumps(last[:200], ensure_ascii=False)}" if last else ""
        return f"It {'crashed' if status else 'quit'} {how}{words}."

    # What asyncio calls

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.SubprocessTransport", transport)
        self._stdin = cast("asyncio.WriteTransport", self._transport.get_pipe_transport(_STDIN))
        self._stdout = cast("asyncio.ReadTransport", self._transport.get_pipe_transport(_STDOUT))
        self._group = ProcessGroup(self._transport.get_pid())

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == _STDERR:
            self._complaints = (self._complaints + data[-_STDERR_KEPT:])[-_STDERR_KEPT:]
            return
        *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
        for line in lines:
            self._hear(line)
        if len(self._unfinished_line) > _LONGEST_LINE:
            self._fail(f"It printed a line of more than {_LONGEST_LINE:,} bytes.")
        if self._fault or len(self._answers) > 1:  # then a flood waits in the bot, and not here
            self._stdout.pause_reading()

    def pipe_connection_lost(self, fd: int, _: Exception | None) -> None:
        if fd == _STDOUT:
            self._hear(self._unfinished_line)
            loop = asyncio.get_running_loop()
            self._timers.append(
                loop.call_later(_GRACE_SECONDS, self._fail, "It closed its output.")
            )

    def process_exited(self) -> None:
        self._group.kill()  # its children may hold its pipes open
        self._exited.set()
        loop = asyncio.get_running_loop()
        self._timers.append(loop.call_later(_LAST_WORDS_SECONDS, self._close_pipes))

    def connection_lost(self, _: Exception | None) -> None:
        """The process has ended, and all its pipes are closed."""
        for timer in self._timers:
            timer.cancel()
        self._fail(self._how_it_ended())
        self._gone.set()
