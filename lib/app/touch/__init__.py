"""Play by pointer. `gestures` is the way in. A board that has no pointer is not given this."""
