"""The made-up runs of sample_report.cpp."""

import os
import subprocess

# kHostile of ../samples.hpp, once read as UTF-8.
HOSTILE = (
    '</pre></script><img src=x onerror="window.harmed=1">\'&amp;]]>{script}`|%0A,\n\n'
    "::error::forged\r\x1b[2J\u202e\0\ufffd\uffff"
)
HOSTILE_SHOWN = HOSTILE.split("\r")[0] + "\\r\\x1b[2J\\u202e\\x00\ufffd\\uffff"
HOSTILE_SHOWN_ON_ONE_LINE = HOSTILE_SHOWN.replace("\n", "\\n")


def sample(run, report_format):
    return subprocess.check_output([os.environ["SAMPLE_REPORT"], run, report_format]).decode()
