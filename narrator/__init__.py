"""An offline voice companion for story games.

The public interface is the `narrator` command and the names below. Every module is private.
"""

__all__ = ["__version__"]
__version__ = "0.1.0"
