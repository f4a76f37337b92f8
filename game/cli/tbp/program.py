"""Runs someone's bot in a process of its own. If it crashes, stalls or misbehaves, it forfeits."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from collections import deque
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from subprocess import PIPE
from threading import Thread
from typing import IO

from game.kit.core.validation import Fields, InputError, Json, parse_json, quote

_LONGEST_LINE = 1_000_000  # bytes
_MOST_UNREAD = 100  # lines; a bot that prints more then has to wait
_GRACE_SECONDS = 1  # to end by itself


class ForfeitError(Exception):
    """A bot loses the round. The message says why, in whole sentences about "it"."""


class Program:
    """A bot's process. Threads read and write its pipes, so it can never hold up the referee."""

    def __init__(self, command: str, patience: float) -> None:
        """`patience` is the seconds that it has for each answer."""
        self._patience = patience
        try:
            words = command if sys.platform == "win32" else shlex.split(command)
            # In a group of its own, so that whatever it starts ends with it.
            self._process = subprocess.Popen(
                words, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            is_bare_script = command.partition(" ")[0].endswith(".py")
            advice = " Put python3 before a script’s name." if is_bare_script else ""
            raise ForfeitError(f"It could not be started: {str(cause).lower()}.{advice}") from None
        self._heard: Queue[bytes] = Queue(_MOST_UNREAD)
        self._to_say: SimpleQueue[bytes] = SimpleQueue()
        self._complaints: deque[bytes] = deque(maxlen=1)  # its last line on stderr
        process = self._process
        jobs = (
            (self._write, process.stdin),
            (self._read, process.stdout),
            (self._read_errors, process.stderr),
        )
        self._threads = [Thread(target=job, args=[pipe], daemon=True) for job, pipe in jobs]
        for thread in self._threads:
            thread.start()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # if it has gone, reading finds that out
            for line in iter(self._to_say.get, b""):
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while line := pipe.readline(_LONGEST_LINE):
                self._heard.put(line)
        self._heard.put(b"")

    def _read_errors(self, pipe: IO[bytes]) -> None:
        with pipe:
            self._complaints.extend(filter(bytes.strip, iter(lambda: pipe.readline(1000), b"")))

    def send(self, message: Json) -> None:
        self._to_say.put(json.dumps(message).encode() + b"\n")

    def expect(self, kind: str) -> Fields:
        """Wait for a message of that type. Other types are ignored, as the protocol asks."""
        deadline, instead = time.monotonic() + self._patience, ""
        while (left := deadline - time.monotonic()) > 0:
            try:
                line = self._heard.get(timeout=left)
            except Empty:
                break
            if not line:
                raise ForfeitError(self._how_it_ended())
            if message := _message_in(line):
                if message.data.get("type") == kind:
                    return message
                if message.data.get("type") == "error":
                    reason = quote(message.data.get("reason"))
                    raise ForfeitError(f"It reported an error: {reason}.")
                instead = f", only {quote(message.data.get('type'))}"
        raise ForfeitError(
            f"It stalled: no {quote(kind)} came within {self._patience:g} s{instead}."
        )

    def _how_it_ended(self) -> str:
        """Say why the bot's output stopped, with its last line on stderr if there is one."""
        try:
            status = self._process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return "It closed its output."
        self._threads[-1].join(_GRACE_SECONDS)
        how = f"on signal {-status}" if status < 0 else f"with status {status}"
        last = b"".join(self._complaints).decode(errors="replace").strip()
        words = f", saying {json.dumps(last[:200], ensure_ascii=False)}" if last else ""
        return f"It {'crashed' if status else 'quit'} {how}{words}."

    def close(self, politely: bool = True) -> None:
        """Kill the bot and all that it started. If `politely`, first give it a moment to quit."""
        process = self._process
        try:
            if politely:
                self.send({"type": "quit"})
            self._to_say.put(b"")
            with suppress(subprocess.TimeoutExpired):
                process.wait(_GRACE_SECONDS if politely else 0)
        finally:
            if sys.platform == "win32":
                kill = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
                subprocess.run(kill, capture_output=True, check=False)
            else:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _message_in(line: bytes) -> Fields | None:
    if not (text := line.decode(errors="replace").strip()):
        return None
    try:
        return Fields(parse_json(text))
    except InputError:
        raise ForfeitError(
            f"It printed a line that is not a JSON message: {quote(text)}."
        ) from None
