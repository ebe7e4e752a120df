"""The rules of any table: the cast, set-up, scenes and turns."""
