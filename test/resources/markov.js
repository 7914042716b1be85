/**
 * Solves a continuous-time Markov chain for its steady state by Gauss–Seidel iteration. A state is an array of numbers,
 * and `listTransitions(...state)` returns [rate, next state] pairs. Returns a function that averages `value(...state)`.
 */
export function solveSteadyState(start, listTransitions) {
  const states = new Map([[String(start), { at: start, p: 1, exitRate: 0, from: [] }]]);
  for (const state of states.values()) {
    for (const [rate, at] of listTransitions(...state.at)) {
      if (rate === 0) continue;
      if (!states.has(String(at))) states.set(String(at), { at, p: 1, exitRate: 0, from: [] });
      states.get(String(at)).from.push([state, rate]);
      state.exitRate += rate;
    }
  }
  const all = [...states.values()];
  for (let iteration = 0; iteration < 3000; iteration++) {
    for (const state of all)
      state.p = state.from.reduce((sum, [other, rate]) => sum + other.p * rate, 0) / state.exitRate;
  }
  const total = all.reduce((sum, { p }) => sum + p, 0);
  return (value) => all.reduce((sum, { at, p }) => sum + (p * value(...at)) / total, 0);
}

export function solveBirthDeath(maxPopulation, birth, death) {
  return solveSteadyState([0], (n) => [
    [n < maxPopulation ? birth(n) : 0, [n + 1]],
    [n > 0 ? death(n) : 0, [n - 1]],
  ]);
}
