import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

IRMGARD = str(Path(sys.executable).with_name("irmgard"))


class Site:
    """A real `irmgard serve` process, which a test may stop and start again on the same port."""

    program = IRMGARD

    def __init__(self, *options, **environment):
        self.options = options
        # pytest's own settings module must not reach it.
        self.environment = os.environ | {"DJANGO_SETTINGS_MODULE": "irmgard_site.settings"}
        self.environment |= {"IRMGARD_RATE_LIMITS": "off", **environment}
        self.port = 0
        self.process = None

    def start(self):
        return self.launch().wait_until_ready()

    def launch(self, **popen):
        command = [self.program, "serve", "--port", str(self.port), *self.options]
        self.process = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, text=True, **popen
        )
        return self

    def wait_until_ready(self):
        announced = re.search(r"(http://\S+:(\d+))/", self.process.stdout.readline())
        assert announced, "It ended before it was ready."
        self.url, self.port = announced.groups()
        return self

    def stop(self, how=signal.SIGINT):
        with self.process as process:
            process.send_signal(how)
            return process.wait(30)

    def ensure_running(self):
        if self.process.poll() is not None:
            self.start()

    @contextmanager
    def worker(self):
        with subprocess.Popen([self.program, "worker"], env=self.environment) as worker:
            try:
                yield worker
            finally:
                worker.kill()

    def attempt(self, *arguments, **environment):
        command, environment = [self.program, *arguments], self.environment | environment
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)

    def refusal(self, *arguments):
        done = self.attempt(*arguments)
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stderr

    def run(self, *arguments, **environment):
        done = self.attempt(*arguments, **environment)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        """Runs code against the site's database, with its models already imported."""
        return self.run("shell", "--verbosity=0", "--command", code)
