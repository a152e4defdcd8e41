"""Drives one kernel with Jupyter's own client. Each line in and each line out is JSON.

A list starts that command as the kernel, text is a cell to run, and null ends the kernel.
"""

import json
import sys

from jupyter_client import KernelManager


def start(command):
    manager = KernelManager(kernel_name="")
    manager.format_kernel_cmd = lambda **_: [*command, manager.connection_file]
    manager._kernel_spec = manager.kernel_spec_manager.kernel_spec_class()
    manager.start_kernel(stdout=sys.stderr)
    client = manager.blocking_client()
    client.start_channels()
    client.wait_for_ready(timeout=60)
    return manager, client


def run(client, code):
    heard = []
    client.execute_interactive(code, output_hook=lambda message: heard.append(message["content"]))
    return heard


for line in sys.stdin:
    order, answer = json.loads(line), None
    if isinstance(order, list):
        manager, client = start(order)
    elif order is None:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    else:
        answer = run(client, order)
    print(json.dumps(answer), flush=True)
