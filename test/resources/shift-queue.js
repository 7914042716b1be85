// An M(t)/M/c(t) queue by a recursion over its calls. It shares no code with the engine, random numbers included.

/** Returns, for each day, the wait of every call. `calls` and `agents` are hourly; `agents` repeats after closing. */
export function simulateShiftDays({ calls, agents, meanTalk, dayCount }) {
  let state = 1;
  const sampleExponential = (mean) => -mean * Math.log((state = (state * 48271) % 2147483647) / 2147483647);
  return Array.from({ length: dayCount }, () => {
    const waits = [];
    let [startTime, endTimes] = [0, []];
    calls.forEach((callCount, hour) => {
      for (let arrival = 60 * hour; (arrival += sampleExponential(60 / callCount)) < 60 * (hour + 1);) {
        startTime = Math.max(startTime, arrival);
        for (;;) {
          endTimes = endTimes.filter((endTime) => endTime > startTime);
          const shift = Math.floor(startTime / 60);
          if (endTimes.length < agents[shift % agents.length]) break;
          startTime = Math.min(...endTimes, 60 * (shift + 1));
        }
        endTimes.push(startTime + sampleExponential(meanTalk));
        waits.push(startTime - arrival);
      }
    });
    return waits;
  });
}
