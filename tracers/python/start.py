"""Runs the job in this file's folder with the user's own Python."""

import os
import threading
import time
from pathlib import Path

from rootward_tracer.job import Job

POLL_SECONDS = 0.05


def watch(job: Job) -> None:
    """Ends the process from outside the program, which could catch any exception."""
    while not (ending := job.limit_reached()):
        time.sleep(POLL_SECONDS)
    job.give_up(ending)
    end_process(0)


# The job replaces `os._exit` while the program runs.
end_process = os._exit
job = Job(Path(__file__).parent)
Path(__file__).with_name("started").touch()
threading.Thread(target=watch, args=(job,), daemon=True).start()
job.run()
end_process(0)
