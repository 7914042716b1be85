"""The models of ../models in SimPy 4. `python models.py NAME SIZE [N]` prints the result and what it cost, as JSON."""

import json
import resource
import sys
from collections import deque
from random import expovariate, random, seed

import simpy


def queue(env, size):
    server = simpy.Resource(env)
    waited = 0.0
    served = 0

    def customer():
        nonlocal waited, served
        arrived = env.now
        with server.request() as request:
            yield request
            waited += env.now - arrived
            yield env.timeout(expovariate(1.0))
        served += 1

    def door():
        for _ in range(size):
            yield env.timeout(expovariate(0.9))
            env.process(customer())

    env.process(door())
    env.run()
    return {"work": served, "wait": waited / served}


def hold(env, size, n):
    activations = 0

    def sleeper():
        nonlocal activations
        timeout = env.timeout
        while True:
            activations += 1
            yield timeout(expovariate(1.0))

    for _ in range(n):
        env.process(sleeper())
    env.run(until=size / n)
    return {"work": activations - n}


def ties(env, size):
    activations = 0

    class Hold(simpy.Event):
        """A timeout with a priority, which SimPy's own lacks. Smaller numbers go first."""

        def __init__(self, delay, priority):
            self.env = env
            self.callbacks = []
            self._ok = True
            self._value = None
            env.schedule(self, priority, delay)

    def ticker(priority):
        nonlocal activations
        while True:
            activations += 1
            yield Hold(1 + int(5 * random()), priority)

    for i in range(1, 10001):
        env.process(ticker(10 - i % 10))
    env.run(until=size * 3 // 10000 + 0.5)
    return {"work": activations - 10000}


def conditions(env, size):
    """SimPy has no conditions on state, so the driver signals the one waiter concerned."""
    x = [0] * 1000
    signals = [None] * 1000
    woken = 0

    def waiter(i):
        nonlocal woken
        goal = 0
        while True:
            goal += 1
            while x[i] < goal:
                signals[i] = env.event()
                yield signals[i]
            woken += 1

    def driver():
        while True:
            yield env.timeout(expovariate(1.0))
            i = int(1000 * random())
            x[i] += 1
            signals[i].succeed()

    for i in range(1000):
        env.process(waiter(i))
    env.process(driver())
    env.run(until=size)
    return {"work": woken}


def crowd(env, size, n):
    """Again by hand: whoever leaves signals the oldest waiter."""
    waiting = deque()
    turns = 0

    def user():
        nonlocal turns
        while True:
            turn = env.event()
            waiting.append(turn)
            yield turn
            yield env.timeout(expovariate(1.0))
            turns += 1
            waiting.popleft().succeed()

    def opener():
        yield env.timeout(0)
        waiting.popleft().succeed()

    for _ in range(n):
        env.process(user())
    env.process(opener())
    env.run(until=size)
    return {"work": turns}


if __name__ == "__main__":
    seed(1)
    model = {f.__name__: f for f in (queue, hold, ties, conditions, crowd)}[sys.argv[1]]
    environment = simpy.Environment()
    result = model(environment, *map(int, sys.argv[2:]))
    usage = resource.getrusage(resource.RUSAGE_SELF)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({**result, "cpu": usage.ru_utime + usage.ru_stime, "peak": peak}))
