"""An offline voice companion for story games.

The public interface is the `narrator` command and the names below. Every module is private.
"""

import os

__all__ = ["__version__"]
__version__ = "0.1.0"

# ONNX Runtime reports to its makers unless this is set before anything imports it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
