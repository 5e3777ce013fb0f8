import os
import re
import signal
import subprocess
import sys
from pathlib import Path

IRMGARD = str(Path(sys.executable).with_name("irmgard"))


class Site:
    """A real `irmgard serve` process, which a test may stop and start again on the same port."""

    def __init__(self, **environment):
        # pytest's own settings module must not reach it.
        self.environment = os.environ | {"DJANGO_SETTINGS_MODULE": "irmgard_site.settings"}
        self.environment |= {"IRMGARD_RATE_LIMITS": "off", **environment}
        self.port = 0
        self.process = None

    def start(self):
        command = [IRMGARD, "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, text=True
        )
        self.url, self.port = re.search(
            r"(http://\S+:(\d+))/", self.process.stdout.readline()
        ).groups()
        return self

    def stop(self, how=signal.SIGINT):
        with self.process as process:
            process.send_signal(how)
            return process.wait(30)

    def ensure_running(self):
        if self.process.poll() is not None:
            self.start()

    def run(self, *arguments, **environment):
        done = subprocess.run(
            [IRMGARD, *arguments],
            env=self.environment | environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self, code):
        """Runs code against the site's database, with its models already imported."""
        return self.run("shell", "--verbosity=0", "--command", code)
