"""Real `level5` processes, and the events that they print."""

import json
import subprocess
import sys
import threading

from tests.support.waiting import wait_until

LEVEL5 = (sys.executable, "-m", "level5")


def run(*arguments, **options):
    command = [*LEVEL5, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=240, **options)


class Headless:
    def __init__(self, *arguments, bind="127.0.0.1", prefix=(), program=LEVEL5, stdin=None):
        command = [*prefix, *program, *arguments, "--headless", *(["--bind", bind] if bind else [])]
        self.process = subprocess.Popen(
            command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self._lines = []
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    @property
    def invite(self):
        listening = self.wait_for("listening")
        return f"127.0.0.1:{listening['port']}/{listening['code']}"

    @property
    def checksums(self):
        return {line["tick"]: line["value"] for line in self.events("checksum")}

    def events(self, name=None):
        lines = [json.loads(line) for line in list(self._lines)]
        return [line for line in lines if name in (None, line["event"])]

    def wait_for(self, name, count=1, seconds=60):
        return wait_until(lambda: self.events(name)[count - 1 :], seconds)[0]

    def finish(self):
        """The exit status and the error output, once it has ended by itself."""
        status = self.process.wait(60)
        self._reader.join()
        return status, self.process.stderr.read()

    def quit(self):
        self.process.terminate()
        return self.finish()

    def close(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdout.close(), self.process.stderr.close()

    def _read(self):
        for line in self.process.stdout:
            self._lines.append(line)


def wait_for_agreement(members, seconds=60):
    """Until all of them print the same checksum for a tick that is still to come."""
    past = max(max(member.checksums, default=0) for member in members)

    def agreed():
        shared = set.intersection(*(set(member.checksums.items()) for member in members))
        return any(tick > past for tick, _ in shared)

    wait_until(agreed, seconds)
