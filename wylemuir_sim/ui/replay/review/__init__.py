"""The review in the replay viewer: a graph, a verdict on each move, and the better play."""
