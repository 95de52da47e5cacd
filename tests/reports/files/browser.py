"""Drives headless Chromium through the DevTools protocol, over a pair of pipes."""

import base64
import fcntl
import json
import os
import shutil
import subprocess

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--hide-scrollbars",
    "--remote-debugging-pipe",
]
KEY_CODES = {
    "Tab": 9,
    "Enter": 13,
    " ": 32,
    "End": 35,
    "Home": 36,
    "ArrowLeft": 37,
    "ArrowRight": 39,
}
CONTROL = 2


def find_chromium():
    return shutil.which(os.environ.get("CHROMIUM", "chromium"))


def _as_descriptors_3_and_4(*descriptors):
    spare = [fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, 10) for descriptor in descriptors]
    os.dup2(spare[0], 3)
    os.dup2(spare[1], 4)


class Browser:
    """One tab. `events` holds what it has reported since the last open()."""

    def __init__(self, profile):
        their_input, commands = os.pipe()
        replies, their_output = os.pipe()
        # Chromium refuses to start as root with its own sandbox.
        flags = FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
        self._process = subprocess.Popen(
            [find_chromium(), *flags, f"--user-data-dir={profile}", "about:blank"],
            preexec_fn=lambda: _as_descriptors_3_and_4(their_input, their_output),
            close_fds=False,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        os.close(their_input)
        os.close(their_output)
        self._commands = open(commands, "wb")
        self._replies = open(replies, "rb")
        self._unread = b""
        self._sent = 0
        self._session = {}
        self.events = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        self._commands.close()
        self._process.wait()
        self._replies.close()

    def _receive(self):
        while b"\0" not in self._unread:
            more = self._replies.read1()
            if not more:
                raise RuntimeError("Chromium has quit")
            self._unread += more
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **params):
        self._sent += 1
        command = {"id": self._sent, "method": method, "params": params, **self._session}
        self._commands.write(json.dumps(command).encode() + b"\0")
        self._commands.flush()
        while (reply := self._receive()).get("id") != self._sent:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def reported(self, method):
        return [event["params"] for event in self.events if event["method"] == method]

    def resize(self, width):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=800,
            deviceScaleFactor=1,
            mobile=False,
        )

    def open(self, path, width=1200, scheme="light"):
        self.resize(width)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.call("Emulation.setEmulatedMedia", features=features)
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.reported("Page.loadEventFired"):
            self._receive()

    def evaluate(self, expression):
        reply = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description"))
        return reply["result"].get("value")

    def press(self, key):
        event = {"key": key, "windowsVirtualKeyCode": KEY_CODES[key]}
        text = {"Enter": "\r", " ": " "}.get(key, "")
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **event)
        self.call("Input.dispatchKeyEvent", type="keyUp", **event)

    def paste(self):
        self.call(
            "Input.dispatchKeyEvent", type="keyDown", key="v", modifiers=CONTROL, commands=["paste"]
        )

    def screenshot(self):
        size = self.call("Page.getLayoutMetrics")["cssContentSize"]
        clip = {**size, "height": min(size["height"], 2000), "scale": 1}
        shot = self.call("Page.captureScreenshot", clip=clip, captureBeyondViewport=True)
        return base64.b64decode(shot["data"])
